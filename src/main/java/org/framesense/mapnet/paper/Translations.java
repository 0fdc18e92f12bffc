package org.framesense.mapnet.paper;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.framesense.framenet.LexicalUnit;
import org.framesense.mapnet.ForeignWordnet;
import org.framesense.text.FrameLabel;
import org.framesense.text.Sentence;
import org.framesense.wordnet.Synset;

/** The words that translate each unit under its frame, from a corpus with frames on both sides. */
public final class Translations {
  public static final Translations NONE =
      new Translations(List.of(), List.of(), new ForeignWordnet(Map.of()));

  private final Map<String, Set<String>> byUnit = new HashMap<>();
  private final ForeignWordnet wordnet;

  /** The two sides have their sentences in the same order, and the same number of them. */
  public Translations(List<Sentence> english, List<Sentence> other, ForeignWordnet wordnet) {
    this.wordnet = wordnet;
    for (int i = 0; i < english.size(); i++) {
      for (FrameLabel label : english.get(i).frames()) {
        Sentence translation = other.get(i);
        byUnit
            .computeIfAbsent(
                label.frame() + " " + lemma(english.get(i), label), unused -> new HashSet<>())
            .addAll(
                translation.frames().stream()
                    .filter(aligned -> aligned.frame().equals(label.frame()))
                    .map(aligned -> lemma(translation, aligned))
                    .toList());
      }
    }
  }

  private static String lemma(Sentence sentence, FrameLabel label) {
    return label.unit() != null
        ? LexicalUnit.lemma(label.unit())
        : sentence
            .range(label.span())
            .indices()
            .mapToObj(sentence::token)
            .map(token -> token.lemma().isEmpty() ? token.lowerWord() : token.lowerLemma())
            .collect(joining(" "));
  }

  boolean isInSynset(LexicalUnit unit, Synset synset) {
    Set<String> translations =
        byUnit.getOrDefault(unit.frame() + " " + LexicalUnit.lemma(unit.name()), Set.of());
    return wordnet.lemmas().getOrDefault(synset, Set.of()).stream()
        .anyMatch(lemma -> translations.contains(lemma.toLowerCase(Locale.ROOT)));
  }
}
