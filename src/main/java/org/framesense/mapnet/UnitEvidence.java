package org.framesense.mapnet;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.framesense.framenet.Definitions;
import org.framesense.framenet.LexicalUnit;
import org.framesense.neural.Encoding;
import org.framesense.neural.Encodings;
import org.framesense.neural.Vectors;
import org.framesense.sense.Glosses;
import org.framesense.sense.SenseTagger;
import org.framesense.text.PosTagger;
import org.framesense.text.Range;
import org.framesense.text.Sentence;
import org.framesense.text.Tag;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNetSense;

/**
 * What a unit's definition and example sentences say about its candidate senses.
 *
 * @param inExamples for each sense, its mean probability in the examples; even without any
 * @param targets the mean state of the unit in its examples; zero without any
 * @param transitive the share of the examples in which a noun phrase follows the unit
 * @param belief a first guess at the senses, made without labels, for other units to lean on
 */
@SuppressWarnings("ArrayRecordComponent")
record UnitEvidence(
    LexicalUnit unit,
    List<WordNetSense> senses,
    float[] definition,
    float[] bareDefinition,
    int examples,
    float[] inExamples,
    float[] bestInExamples,
    float[] targets,
    float transitive,
    float[] belief) {
  private static final int MOST_EXAMPLES = 14;
  private static final float SHARPNESS = 12;

  static UnitEvidence of(
      LexicalUnit unit,
      List<Sentence> all,
      Definitions definitions,
      Glosses glosses,
      Encodings encodings) {
    List<WordNetSense> senses = Pair.candidates(unit.name());
    int count = Math.min(all.size(), senses.size() > 1 ? MOST_EXAMPLES : 3);
    float[] mean = new float[senses.size()];
    float[] best = new float[senses.size()];
    float[] targets = new float[Encoding.WIDTH];
    float transitive = 0;
    Arrays.fill(mean, count == 0 ? 1f / senses.size() : 0);
    for (int i = 0; i < count; i++) {
      // The examples are sorted by construction, so the sample is spread over them.
      Sentence sentence = PosTagger.load(null).tag(all.get(i * all.size() / count), encodings);
      Encoding encoding = encodings.encode(sentence.words());
      Range target = sentence.range(sentence.frames().get(0).span());
      float[] probabilities =
          SenseTagger.load(null).probabilitiesInExample(sentence, encoding, target, senses);
      Vectors.addScaled(mean, probabilities, 1f / count);
      IntStream.range(0, best.length).forEach(j -> best[j] = Math.max(best[j], probabilities[j]));
      Vectors.addScaled(targets, encoding.mean(target.from(), target.to()), 1);
      Tag next = sentence.tag(target.to());
      transitive +=
          Vectors.flag(next.isNoun() || next == Tag.DET || next == Tag.PRON || next == Tag.ADJ)
              / count;
    }
    float[] definition = definitions.ofUnit(unit);
    float[] logits = new float[senses.size()];
    for (int i = 0; i < logits.length; i++) {
      logits[i] =
          (SHARPNESS * Vectors.dot(definition, glosses.embedding(senses.get(i).synset())))
              + (float) (Math.log(mean[i] + 0.02) + 0.3 * Math.log1p(senses.get(i).tagCount()));
    }
    return new UnitEvidence(
        unit,
        senses,
        definition,
        definitions.ofBareUnit(unit),
        count,
        mean,
        best,
        Vectors.normalised(targets),
        transitive,
        Vectors.softmax(logits, 0, logits.length));
  }

  /** The belief in a synset; 0 for one that is no candidate. */
  float belief(Synset synset) {
    return (float)
        IntStream.range(0, senses.size())
            .filter(i -> senses.get(i).synset().equals(synset))
            .mapToDouble(i -> belief[i])
            .sum();
  }

  String lemma() {
    return LexicalUnit.lemma(unit.name());
  }
}
