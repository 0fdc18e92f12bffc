package org.framesense.mapnet;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.framesense.framenet.LexicalUnit;
import org.framesense.text.Lemmatizer;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetSense;

/** A lexical unit of a frame, a synset, and the probability that the unit means it. */
public record Pair(String frame, String unit, Synset synset, double probability) {
  /** The senses of a unit's lemma in its part of speech. */
  public static List<WordNetSense> candidates(String unit) {
    Pos pos = LexicalUnit.pos(unit);
    return pos == null
        ? List.of()
        : Stream.of(LexicalUnit.lemmaWithRemark(unit), LexicalUnit.lemma(unit))
            .distinct()
            .flatMap(
                lemma ->
                    Stream.concat(
                            Lemmatizer.spellings(lemma).stream(),
                            Stream.of(lemma.replace(' ', '-')))
                        .map(spelling -> WordNet.senses(spelling, pos))
                        .filter(senses -> !senses.isEmpty())
                        .limit(1))
            .flatMap(List::stream)
            .filter(distinctSynsets())
            .toList();
  }

  private static Predicate<WordNetSense> distinctSynsets() {
    Set<Synset> seen = new HashSet<>();
    return sense -> seen.add(sense.synset());
  }

  public String lemma() {
    return LexicalUnit.lemma(unit);
  }
}
