package org.framesense.link;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.framesense.store.Counts;
import org.framesense.wordnet.WordNet;

/** Restores the letters beyond ASCII that part of the link corpus has lost, as in "Motrhead". */
final class TitleRepair {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}–]+");
  private static final Pattern BEYOND_ASCII = Pattern.compile("[^\\x00-\\x7f]");
  private static final Pattern JOINED_YEARS =
      Pattern.compile("\\b((?:1[6-9]|20)\\d\\d)(\\d\\d|(?:1[6-9]|20)\\d\\d)\\b");
  private static final Pattern DAMAGED =
      Pattern.compile("\\(\\s|\\s\\)|\\(\\)|\\s\\s|^\\W*$|^\\s|\\s$");

  private final Set<String> intact;
  private final Map<String, String> titles = new HashMap<>();
  private final Map<String, String> words = new HashMap<>();

  /** Takes titles and anchors that are known to be whole. */
  TitleRepair(Set<String> intact) {
    this.intact = intact;
    intact.stream()
        .filter(title -> !damage(title).equals(title))
        .forEach(title -> titles.putIfAbsent(Titles.canonical(damage(title)), title));
    Counts<String> seen =
        Counts.of(
            intact.stream()
                .flatMap(title -> WORD.matcher(title).results().map(MatchResult::group)));
    for (String word : seen.ranked()) {
      String damaged = damage(word);
      if (damaged.length() > 2
          && seen.get(word) > 5 * seen.get(damaged)
          && WordNet.lemmas().find(damaged.toLowerCase(Locale.ROOT)) < 0) {
        words.putIfAbsent(damaged, word);
      }
    }
  }

  private static String damage(String text) {
    return BEYOND_ASCII.matcher(text).replaceAll("");
  }

  /** The whole title; empty when it is visibly damaged and cannot be restored. */
  Optional<String> title(String raw) {
    String title = Titles.canonical(raw);
    if (intact.contains(title) || titles.containsKey(title)) {
      return Optional.of(intact.contains(title) ? title : requireNonNull(titles.get(title)));
    }
    return DAMAGED.matcher(raw).find() || title.isEmpty()
        ? Optional.empty()
        : Optional.of(text(title));
  }

  String text(String text) {
    String dashed = JOINED_YEARS.matcher(text).replaceAll("$1–$2");
    return intact.contains(text)
        ? text
        : WORD.matcher(dashed).replaceAll(word -> words.getOrDefault(word.group(), word.group()));
  }
}
