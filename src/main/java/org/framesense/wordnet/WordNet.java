package org.framesense.wordnet;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.framesense.store.Memo;
import org.framesense.store.Search;
import org.framesense.store.StringTable;

/** Looks up words and synsets. Lemmas are in lower case, with spaces between their words. */
public final class WordNet {
  private static final Pattern ID = Pattern.compile("(\\d{8})-([nvasr])", Pattern.CASE_INSENSITIVE);

  private static final List<Memo<String, List<WordNetSense>>> SENSES =
      Arrays.stream(Pos.values())
          .map(pos -> new Memo<String, List<WordNetSense>>(lemma -> findSenses(lemma, pos)))
          .toList();
  private static final Memo<String, Optional<WordNetSense>> BY_KEY = new Memo<>(WordNet::findSense);

  private WordNet() {}

  public static int size() {
    return Tables.IDS.limit();
  }

  public static Stream<Synset> synsets() {
    return IntStream.range(0, size()).mapToObj(Synset::new);
  }

  /** All lemmas, searchable. */
  public static StringTable lemmas() {
    return Tables.LEMMAS;
  }

  /** The lemma's senses, by rank. */
  public static List<WordNetSense> senses(String lemma, Pos pos) {
    return SENSES.get(pos.index()).of(lemma);
  }

  private static List<WordNetSense> findSenses(String lemma, Pos pos) {
    int entry = Tables.LEMMAS.find(lemma);
    if (entry < 0) {
      return List.of();
    }
    List<WordNetSense> senses = new ArrayList<>();
    for (int index : Tables.SENSES.get(entry)) {
      WordNetSense sense = new WordNetSense(index);
      if (sense.synset().pos() == pos) {
        senses.add(sense);
      }
    }
    return List.copyOf(senses);
  }

  public static boolean has(String lemma, Pos pos) {
    return !senses(lemma, pos).isEmpty();
  }

  public static int tagCount(String lemma, Pos pos) {
    int count = 0;
    for (WordNetSense sense : senses(lemma, pos)) {
      count += sense.tagCount();
    }
    return count;
  }

  /** The sense with a key like {@code dog%1:05:00::}. */
  public static Optional<WordNetSense> sense(String key) {
    return BY_KEY.of(key);
  }

  private static Optional<WordNetSense> findSense(String key) {
    String lower = key.toLowerCase(Locale.ROOT);
    int entry = Tables.LEMMAS.find(StringUtils.substringBeforeLast(lower, "%").replace('_', ' '));
    String ending = StringUtils.substringAfterLast(lower, "%");
    return Arrays.stream(entry < 0 ? new int[0] : Tables.SENSES.get(entry))
        .filter(index -> Tables.KEY_ENDINGS.get(index).equals(ending))
        .mapToObj(WordNetSense::new)
        .findFirst();
  }

  /** The synset written like {@code 02084071-n}. */
  public static Optional<Synset> synset(String id) {
    Matcher parts = ID.matcher(id);
    return parts.matches()
        ? synset(requireNonNull(Pos.of(id.charAt(9))), Integer.parseInt(parts.group(1)))
        : Optional.empty();
  }

  public static Optional<Synset> synset(Pos pos, int offset) {
    int id = pos.index() << Tables.OFFSET_BITS | offset;
    int index = Search.first(size(), other -> Tables.IDS.get(other) >= id);
    return index < size() && Tables.IDS.get(index) == id
        ? Optional.of(new Synset(index))
        : Optional.empty();
  }
}
