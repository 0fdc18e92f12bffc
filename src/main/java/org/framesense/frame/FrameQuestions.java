package org.framesense.frame;

import static org.framesense.neural.Vectors.flag;
import static org.framesense.neural.Vectors.logCount;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.framesense.framenet.LexicalUnit;
import org.framesense.neural.Encoding;
import org.framesense.neural.Question;
import org.framesense.neural.RankingNetwork;
import org.framesense.neural.Vectors;
import org.framesense.store.ModelFile;
import org.framesense.store.StringTable;
import org.framesense.text.MentionVector;
import org.framesense.text.Sentence;
import org.framesense.text.Tag;
import org.jspecify.annotations.Nullable;

/**
 * Puts targets to the ranker. The table has a row for each unit, then one for "no frame" in
 * general, then one for "no frame" of each common entry.
 */
final class FrameQuestions {
  static final RankingNetwork NETWORK = new RankingNetwork(384, 128, 0.3f);
  private static final int UNIT_FEATURES = 11;

  private final FrameLexicon lexicon;
  private final StringTable commonEntries;

  FrameQuestions(ModelFile model) {
    lexicon = new FrameLexicon(model);
    commonEntries = model.strings("commonEntries");
  }

  FrameLexicon lexicon() {
    return lexicon;
  }

  /**
   * The answers are the target's units and, if it is optional, "no frame".
   *
   * @param usage null for an example sentence, to which counts from running text do not apply
   */
  Question about(
      Sentence sentence,
      Encoding encoding,
      Target target,
      @Nullable Usage usage,
      boolean optional) {
    float[] shared = targetFeatures(sentence, target, usage);
    List<Question.Answer> answers = new ArrayList<>();
    for (int unit : target.units()) {
      answers.add(
          new Question.Answer(
              unit, Vectors.concat(shared, unitFeatures(sentence, target, unit, usage))));
    }
    if (optional) {
      answers.add(
          new Question.Answer(
              lexicon.size() + 1 + commonEntries.find(target.phrase().entry()),
              Vectors.concat(shared, new float[UNIT_FEATURES])));
    }
    return new Question(MentionVector.of(sentence, encoding, target.phrase()), answers);
  }

  private static float[] targetFeatures(Sentence sentence, Target target, @Nullable Usage usage) {
    int first = target.phrase().first().from();
    int seen = usage == null ? 0 : usage.seen().applyAsInt(target.use(sentence));
    int evoked = usage == null ? 0 : usage.evoked().applyAsInt(target.use(sentence));
    return Vectors.concat(
        sentence.tag(first).oneHot(),
        new float[] {
          flag(usage != null),
          logCount(evoked),
          logCount(seen - evoked),
          (evoked + 0.5f) / (seen + 1),
          flag(target.phrase().size() > 1),
          flag(target.phrase().parts().size() > 1),
          flag(sentence.tag(first - 1) == Tag.PROPN),
          flag(sentence.tag(first + 1) == Tag.PROPN)
        });
  }

  private float[] unitFeatures(Sentence sentence, Target target, int unit, @Nullable Usage usage) {
    String name = lexicon.name(unit);
    List<Integer> rivals =
        target.units().stream()
            .filter(
                other ->
                    LexicalUnit.category(lexicon.name(other)).equals(LexicalUnit.category(name)))
            .toList();
    IntUnaryOperator counts = usage == null ? unused -> 0 : usage.ofUnit();
    IntUnaryOperator examples = usage == null ? unused -> 0 : lexicon::examples;
    Tag tag = sentence.tag(target.phrase().first().from());
    return new float[] {
      1,
      logCount(counts.applyAsInt(unit)),
      logShare(counts, unit, rivals),
      logCount(examples.applyAsInt(unit)),
      logShare(examples, unit, rivals),
      logCount(rivals.size()),
      flag(LexicalUnit.pos(name) == tag.pos()),
      flag(
          target.units().stream()
              .anyMatch(other -> LexicalUnit.pos(lexicon.name(other)) == tag.pos())),
      flag(LexicalUnit.lemma(name).equals(target.phrase().entry())),
      flag(Character.isUpperCase(name.charAt(0))),
      flag(name.contains("("))
    };
  }

  private static float logShare(IntUnaryOperator counts, int unit, List<Integer> rivals) {
    return (float)
            Math.log(
                (counts.applyAsInt(unit) + 0.5)
                    / rivals.stream().mapToDouble(rival -> counts.applyAsInt(rival) + 0.5).sum())
        / 2;
  }
}
