package org.framesense.mapnet;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.framesense.neural.Vectors.dot;
import static org.framesense.neural.Vectors.flag;
import static org.framesense.neural.Vectors.logCount;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.framesense.framenet.Definitions;
import org.framesense.framenet.FrameDefinition;
import org.framesense.framenet.FrameNetCorpus;
import org.framesense.framenet.LexicalUnit;
import org.framesense.neural.Encodings;
import org.framesense.neural.Vectors;
import org.framesense.sense.Glosses;
import org.framesense.text.Sentence;
import org.framesense.text.Tokenizer;
import org.framesense.wordnet.Morphology;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Relation;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNetSense;

/** The default method's features of each unit's candidates. None of them uses a label. */
final class MappingFeatures {
  private static final List<Relation[]> KIN =
      List.of(
          new Relation[] {Relation.HYPERNYM},
          new Relation[] {Relation.HYPONYM},
          new Relation[] {Relation.DERIVATION, Relation.PERTAINYM, Relation.ATTRIBUTE},
          new Relation[] {
            Relation.VERB_GROUP,
            Relation.SIMILAR_TO,
            Relation.SEE_ALSO,
            Relation.ANTONYM,
            Relation.CAUSE,
            Relation.ENTAILMENT
          });
  private static final Set<Integer> TRANSITIVE_FRAMES =
      Set.of(8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31);

  private final Definitions definitions;
  private final Glosses glosses;
  private final Encodings encodings;
  private final Map<LexicalUnit, UnitEvidence> evidence = new LinkedHashMap<>();
  private final Map<String, List<UnitEvidence>> byFrame;
  private final Map<Synset, List<UnitEvidence>> bySynset = new HashMap<>();

  MappingFeatures(
      FrameNetCorpus corpus, List<FrameDefinition> frames, Encodings encodings, Glosses glosses) {
    this.encodings = encodings;
    this.glosses = glosses;
    definitions = new Definitions(frames, encodings);
    Map<String, List<Sentence>> examples = new HashMap<>();
    corpus
        .unreservedTrainingText()
        .flatMap(document -> document.sentences().stream())
        .forEach(
            sentence ->
                sentence
                    .frames()
                    .forEach(
                        label ->
                            examples
                                .computeIfAbsent(
                                    label.frame() + label.unit(), unused -> new ArrayList<>())
                                .add(sentence.withFrames(List.of(label)))));
    frames.stream()
        .flatMap(frame -> frame.units().stream())
        .filter(unit -> !Pair.candidates(unit.name()).isEmpty())
        .forEach(
            unit ->
                evidence.put(
                    unit,
                    UnitEvidence.of(
                        unit,
                        examples.getOrDefault(unit.frame() + unit.name(), List.of()),
                        definitions,
                        glosses,
                        encodings)));
    byFrame = evidence.values().stream().collect(groupingBy(one -> one.unit().frame()));
    evidence
        .values()
        .forEach(
            one ->
                one.senses()
                    .forEach(
                        sense ->
                            bySynset
                                .computeIfAbsent(sense.synset(), unused -> new ArrayList<>())
                                .add(one)));
  }

  /** A row for each of {@link Pair#candidates}. */
  List<float[]> of(LexicalUnit unit) {
    UnitEvidence own = evidence.get(unit);
    if (own == null) {
      return List.of();
    }
    List<UnitEvidence> fellows =
        byFrame.getOrDefault(unit.frame(), List.of()).stream()
            .filter(other -> !other.lemma().equals(own.lemma()))
            .toList();
    FrameProfile frame = new FrameProfile(fellows, glosses);
    List<float[]> rows =
        IntStream.range(0, own.senses().size())
            .mapToObj(
                i -> {
                  Synset synset = own.senses().get(i).synset();
                  return Vectors.concat(
                      meaning(own, synset, frame),
                      usage(own, i),
                      company(synset, frame),
                      rivalry(own, synset));
                })
            .toList();
    Pos pos = own.senses().get(0).synset().pos();
    float[] shared = {
      logCount(own.senses().size()),
      1f / own.senses().size(),
      flag(own.examples() == 0),
      logCount(own.examples()),
      logCount(fellows.size()),
      flag(pos == Pos.VERB),
      flag(unit.definition().isBlank()),
      logCount(StringUtils.countMatches(unit.definition(), ';')),
      logCount((double) rivals(own, own.senses().get(0).synset()).count())
    };
    return Vectors.withGapsToBest(rows).stream().map(row -> Vectors.concat(shared, row)).toList();
  }

  private float[] meaning(UnitEvidence own, Synset synset, FrameProfile frame) {
    float[] gloss = glosses.embedding(synset);
    float[] bareGloss = encodings.encode(Tokenizer.words(synset.definition())).sentence();
    float[] parents =
        Vectors.centroid(
            synset.related(Relation.HYPERNYM, Relation.SIMILAR_TO).stream()
                .map(glosses::embedding));
    float[] family =
        Vectors.centroid(
            Stream.concat(Stream.of(synset), synset.related(Relation.values()).stream().limit(20))
                .map(glosses::embedding));
    float[] ofFrame = definitions.ofFrame(own.unit().frame());
    Set<String> defining = contentWords(own.unit().definition());
    Set<String> glossed = contentWords(synset.definition());
    Set<String> synonyms =
        Stream.concat(Stream.of(synset), synset.hypernyms().stream())
            .flatMap(kin -> kin.lemmas().stream())
            .filter(lemma -> !lemma.equals(own.lemma()))
            .collect(toSet());
    float shared = defining.stream().filter(glossed::contains).count();
    return new float[] {
      dot(gloss, own.definition()),
      dot(bareGloss, own.bareDefinition()),
      dot(gloss, ofFrame),
      dot(bareGloss, ofFrame),
      dot(gloss, frame.definitions()),
      dot(bareGloss, frame.definitions()),
      dot(gloss, frame.glosses()),
      dot(parents, own.bareDefinition()),
      dot(parents, frame.definitions()),
      dot(family, frame.glosses()),
      dot(family, own.definition()),
      dot(Vectors.normalised(glosses.lemmaStates(synset)), own.targets()),
      dot(Vectors.normalised(glosses.lemmaStates(synset)), frame.targets()),
      shared / (defining.size() + 1),
      shared / (glossed.size() + 1),
      logCount((double) defining.stream().filter(synonyms::contains).count()),
      logCount((double) glossed.stream().filter(frame::hasLemma).count())
    };
  }

  private static Set<String> contentWords(String definition) {
    return Tokenizer.words(definition.toLowerCase(Locale.ROOT)).stream()
        .filter(
            word ->
                word.length() > 2 && !word.matches("someone|something|have|make|cause|especially"))
        .flatMap(
            word ->
                Stream.of(Pos.VERB, Pos.NOUN, Pos.ADJECTIVE)
                    .flatMap(pos -> Morphology.lemmas(word, pos).stream())
                    .limit(1))
        .collect(toSet());
  }

  private static float[] usage(UnitEvidence own, int index) {
    WordNetSense sense = own.senses().get(index);
    int[] verbFrames = sense.synset().verbFrames();
    float transitive =
        (float) Arrays.stream(verbFrames).filter(TRANSITIVE_FRAMES::contains).count()
            / Math.max(1, verbFrames.length);
    float share =
        (sense.tagCount() + 0.5f)
            / (float) own.senses().stream().mapToDouble(other -> other.tagCount() + 0.5).sum();
    float nearKin =
        (float)
            sense
                .synset()
                .related(Relation.VERB_GROUP, Relation.HYPERNYM, Relation.HYPONYM, Relation.CAUSE)
                .stream()
                .mapToDouble(own::belief)
                .sum();
    return new float[] {
      1f / sense.rank(),
      logCount(sense.tagCount()),
      share,
      own.inExamples()[index],
      (float) Math.log(own.inExamples()[index] + 0.005),
      own.bestInExamples()[index],
      own.belief()[index],
      (float) Math.log(own.belief()[index] + 0.001),
      nearKin,
      flag(sense.isCapitalised() && Character.isLowerCase(own.unit().name().charAt(0))),
      verbFrames.length == 0 || own.examples() == 0 ? 0 : Math.abs(transitive - own.transitive()),
      logCount(sense.synset().senses().size()),
      flag(sense.lemma().equals(own.lemma())),
      flag(sense.synset().senses().get(0).equals(sense))
    };
  }

  /** How far the frame's other units agree with the synset and with those near it. */
  private static float[] company(Synset synset, FrameProfile frame) {
    List<Collection<Synset>> circles = new ArrayList<>(List.of(List.of(synset)));
    KIN.forEach(relations -> circles.add(synset.related(relations)));
    circles.add(
        synset.related(Relation.HYPERNYM, Relation.SIMILAR_TO).stream()
            .flatMap(parent -> parent.related(Relation.HYPONYM, Relation.SIMILAR_TO).stream())
            .filter(sibling -> !sibling.equals(synset))
            .collect(toSet()));
    return Vectors.concat(
        Stream.concat(circles.stream().map(frame::support), Stream.of(frame.likeness(synset)))
            .toArray(float[][]::new));
  }

  /** What the same word's units in other frames, and other words' too, make of the synset. */
  private float[] rivalry(UnitEvidence own, Synset synset) {
    float[] gloss = glosses.embedding(synset);
    return new float[] {
      (float) rivals(own, synset).mapToDouble(rival -> rival.belief(synset)).max().orElse(0),
      (float)
          rivals(own, synset)
              .mapToDouble(rival -> dot(gloss, rival.definition()) - dot(gloss, own.definition()))
              .max()
              .orElse(-0.15),
      logCount(
          bySynset.getOrDefault(synset, List.of()).stream()
              .filter(other -> !other.unit().frame().equals(own.unit().frame()))
              .mapToDouble(other -> other.belief(synset))
              .sum())
    };
  }

  private Stream<UnitEvidence> rivals(UnitEvidence own, Synset synset) {
    return bySynset.getOrDefault(synset, List.of()).stream()
        .filter(
            other ->
                other.lemma().equals(own.lemma())
                    && !other.unit().frame().equals(own.unit().frame()));
  }
}
