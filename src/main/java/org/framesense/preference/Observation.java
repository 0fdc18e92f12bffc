package org.framesense.preference;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.framesense.framenet.FrameRole;
import org.framesense.link.Linker;
import org.framesense.neural.Encodings;
import org.framesense.sense.SenseTagger;
import org.framesense.text.Document;
import org.framesense.text.PosTagger;
import org.framesense.text.Range;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.text.Token;
import org.framesense.wordnet.NameClass;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetSense;

/**
 * A typed filler of a role in an annotated sentence.
 *
 * @param readings the synsets that it may have, with their probabilities from the sentence alone
 */
public record Observation(FrameRole role, Synset synset, Map<Synset, Double> readings) {
  /** The fillers of a document's roles, typed by their heads. */
  public static List<Observation> in(Document document, Encodings encodings) {
    List<Observation> observations = new ArrayList<>();
    for (Sentence gold : document.sentences()) {
      if (gold.frames().stream().anyMatch(frame -> !frame.roles().isEmpty())) {
        Sentence sentence = withTypedHeads(PosTagger.load(null).retag(gold, encodings), encodings);
        sentence
            .frames()
            .forEach(
                frame ->
                    frame
                        .roles()
                        .forEach(
                            role -> {
                              Filler filler = Filler.of(sentence, role.span());
                              Synset synset = filler.synset();
                              if (synset != null) {
                                observations.add(
                                    new Observation(
                                        new FrameRole(frame.frame(), role.role()),
                                        synset,
                                        readings(sentence, filler.head(), synset, encodings)));
                              }
                            }));
      }
    }
    return observations;
  }

  private static Map<Synset, Double> readings(
      Sentence sentence, Span head, Synset likeliest, Encodings encodings) {
    Map<Synset, Double> readings = new TreeMap<>();
    sentence.senses().stream()
        .filter(label -> label.span().equals(head) && label.synset().pos() == Pos.NOUN)
        .findFirst()
        .ifPresent(
            label -> {
              Range range = sentence.range(head);
              Token last = sentence.token(range.last());
              double doubt = 1 - requireNonNullElse(label.score(), 1.0);
              List<WordNetSense> senses = WordNet.senses(label.sense().lemma(), Pos.NOUN);
              if (last.tag() == Tag.PROPN) {
                Arrays.stream(NameClass.values())
                    .forEach(
                        other -> readings.put(other.synset(), doubt / NameClass.values().length));
                readings.put(likeliest, 1 - doubt);
              } else if (senses.size() > 1) {
                float[] probabilities =
                    SenseTagger.load(null)
                        .probabilities(sentence, encodings.encode(sentence.words()), range, senses);
                IntStream.range(0, senses.size())
                    .forEach(
                        i ->
                            readings.merge(
                                Filler.asIndividuals(senses.get(i).synset(), last),
                                (double) probabilities[i],
                                Double::sum));
              }
            });
    return readings.isEmpty() ? Map.of(likeliest, 1.0) : readings;
  }

  /** Only the heads get senses, and only names links, which saves most of the time. */
  private static Sentence withTypedHeads(Sentence sentence, Encodings encodings) {
    Set<Integer> heads =
        sentence.frames().stream()
            .flatMap(frame -> frame.roles().stream())
            .map(role -> Heads.of(sentence, sentence.range(role.span())))
            .filter(head -> sentence.tag(head).isNoun())
            .collect(toSet());
    if (heads.isEmpty()) {
      return sentence;
    }
    Sentence sensed =
        sentence.withSenses(
            SenseTagger.load(null)
                .tag(sentence, encodings.encode(sentence.words()), heads::contains));
    return heads.stream().anyMatch(head -> sentence.tag(head) == Tag.PROPN)
        ? Linker.load(null).link(List.of(sensed), encodings).get(0)
        : sensed;
  }
}
