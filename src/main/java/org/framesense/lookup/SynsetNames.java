package org.framesense.lookup;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.framesense.store.InputException;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Similarity;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetSense;

/** Reads the ways in which people write a synset. */
public final class SynsetNames {
  private static final Pattern NUMBERED = Pattern.compile("(.+)[#.]([nvasr])[#.](\\d{1,3})");

  private SynsetNames() {}

  /**
   * Takes {@code 02084071-n}, {@code dog#n#1}, {@code dog.n.01} or a sense key, in any letter case.
   */
  public static Synset parse(String name) {
    String plain = name.strip();
    return WordNet.synset(plain)
        .or(() -> numbered(plain))
        .or(() -> WordNet.sense(plain).map(WordNetSense::synset))
        .orElseThrow(
            () -> {
              String word = Spellings.plain(plain.replaceFirst("[#%].*|\\.[nvasr]\\.\\d+$", ""));
              List<String> senses =
                  Arrays.stream(Pos.values())
                      .flatMap(pos -> WordNet.senses(word, pos).stream())
                      .map(WordNetSense::name)
                      .limit(8)
                      .toList();
              return senses.isEmpty()
                  ? Spellings.unknown(
                      "synset in WordNet 3.0",
                      plain.matches("\\d{8}.*") ? plain : word,
                      WordNet.lemmas().stream())
                  : new InputException(
                      plain,
                      "no such synset in WordNet 3.0; did you mean "
                          + String.join(", ", senses)
                          + "?");
            });
  }

  private static Optional<Synset> numbered(String name) {
    Matcher parts = NUMBERED.matcher(name.toLowerCase(Locale.ROOT));
    if (!parts.matches()) {
      return Optional.empty();
    }
    List<WordNetSense> senses =
        WordNet.senses(
            parts.group(1).replace('_', ' '), requireNonNull(Pos.of(parts.group(2).charAt(0))));
    int rank = Integer.parseInt(parts.group(3));
    return rank >= 1 && rank <= senses.size()
        ? Optional.of(senses.get(rank - 1).synset())
        : Optional.empty();
  }

  /** Refuses a pair that the measures are not defined for. */
  public static double similarity(Similarity measure, Synset a, Synset b) {
    if (a.pos() != b.pos() || (a.pos() != Pos.NOUN && a.pos() != Pos.VERB)) {
      throw new InputException(
          a.name() + " and " + b.name(), "similarity is defined for two nouns or two verbs");
    }
    return measure.of(a, b);
  }
}
