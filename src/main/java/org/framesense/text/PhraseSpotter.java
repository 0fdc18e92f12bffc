package org.framesense.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.framesense.store.Memo;
import org.framesense.store.StringTable;

/** Finds where a sentence may use the multiword entries of a lexicon, in any inflection. */
public final class PhraseSpotter {
  private static final Set<String> PARTICLES =
      Set.of(
          "up",
          "down",
          "out",
          "off",
          "away",
          "back",
          "over",
          "in",
          "on",
          "around",
          "through",
          "apart",
          "aside",
          "together",
          "along",
          "forward");
  private static final Set<String> POSSESSIVES =
      Set.of("my", "your", "his", "her", "its", "our", "their");
  private static final int LONGEST_OBJECT = 4;

  /**
   * An entry's place in a sentence.
   *
   * @param parts one range, or a verb and its particle as in "woke them up"
   */
  public record Phrase(String entry, List<Range> parts) {
    public Range first() {
      return parts.get(0);
    }

    public IntStream tokens() {
      return parts.stream().flatMapToInt(Range::indices);
    }

    public int size() {
      return (int) tokens().count();
    }
  }

  private final StringTable entries;
  private final Memo<String, Boolean> startsPhrase;

  /** Takes lower-case entries, written as {@link Sentence#phrase} writes them. */
  public PhraseSpotter(StringTable entries) {
    this.entries = entries;
    startsPhrase =
        new Memo<>(
            form -> Stream.of(" ", "-", "'", ",").anyMatch(next -> entries.hasPrefix(form + next)));
  }

  /** The phrases of two tokens or more. They may overlap. */
  public List<Phrase> spot(Sentence sentence) {
    List<Phrase> phrases = new ArrayList<>();
    for (int start = 0; start < sentence.size(); start++) {
      for (String form : forms(sentence.token(start))) {
        if (startsPhrase.of(form)) {
          extend(sentence, form, Range.of(start), phrases);
        }
      }
      if (sentence.tag(start) == Tag.VERB) {
        addSeparated(sentence, start, phrases);
      }
    }
    return phrases.stream().distinct().toList();
  }

  private void extend(Sentence sentence, String prefix, Range range, List<Phrase> phrases) {
    int next = range.to();
    if (next == sentence.size()) {
      return;
    }
    boolean hyphen = sentence.lowerWord(next).equals("-") && next + 1 < sentence.size();
    for (String separator : hyphen ? List.of("-", " ") : List.of(sentence.separatorBefore(next))) {
      if (!entries.hasPrefix(prefix + separator)) {
        continue;
      }
      Range longer = new Range(range.from(), next + (hyphen ? 2 : 1));
      for (String form : forms(sentence.token(longer.last()))) {
        String entry = prefix + separator + form;
        if (entries.find(entry) >= 0) {
          phrases.add(new Phrase(entry, List.of(longer)));
        }
        extend(sentence, entry, longer, phrases);
      }
    }
  }

  private void addSeparated(Sentence sentence, int verb, List<Phrase> phrases) {
    for (int end = verb + 1; end <= verb + LONGEST_OBJECT && isInObject(sentence.tag(end)); end++) {
      String particle = sentence.lowerWord(end + 1);
      String entry = sentence.token(verb).lowerLemma() + " " + particle;
      if (PARTICLES.contains(particle) && entries.find(entry) >= 0) {
        phrases.add(new Phrase(entry, List.of(Range.of(verb), Range.of(end + 1))));
      }
    }
  }

  public static boolean isPossessive(String lowerWord) {
    return POSSESSIVES.contains(lowerWord);
  }

  private static boolean isInObject(Tag tag) {
    return tag.isNoun() || tag == Tag.PRON || tag == Tag.DET || tag == Tag.ADJ || tag == Tag.NUM;
  }

  private static List<String> forms(Token token) {
    String word = token.lowerWord();
    if (POSSESSIVES.contains(word)) {
      return List.of(word, "one's");
    }
    return word.equals(token.lowerLemma()) ? List.of(word) : List.of(token.lowerLemma(), word);
  }

  /** The items whose phrases do not overlap, taken in the order given. */
  public static <T> List<T> withoutOverlaps(Stream<T> preferredFirst, Function<T, Phrase> phrase) {
    BitSet taken = new BitSet();
    List<T> kept = new ArrayList<>();
    preferredFirst.forEachOrdered(
        item -> {
          if (phrase.apply(item).tokens().noneMatch(taken::get)) {
            phrase.apply(item).tokens().forEach(taken::set);
            kept.add(item);
          }
        });
    return kept;
  }
}
