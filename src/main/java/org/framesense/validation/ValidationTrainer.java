package org.framesense.validation;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.framesense.format.Cells;
import org.framesense.frame.FrameEvaluator;
import org.framesense.frame.FrameTagger;
import org.framesense.framenet.FrameInventory;
import org.framesense.framenet.FrameNetCorpus;
import org.framesense.framenet.Split;
import org.framesense.neural.ChooserTrainer;
import org.framesense.neural.Encoder;
import org.framesense.neural.EncodingCache;
import org.framesense.neural.Encodings;
import org.framesense.preference.Preferences;
import org.framesense.preference.TypedText;
import org.framesense.role.LabelEvidence;
import org.framesense.role.RoleDecoder;
import org.framesense.role.RoleScore;
import org.framesense.role.SpanScorer;
import org.framesense.role.SpanTrainer;
import org.framesense.store.Batches;
import org.framesense.store.ModelCard;
import org.framesense.store.ModelWriter;
import org.framesense.store.Source;
import org.framesense.store.TrainedModel;
import org.framesense.store.Workbench;
import org.framesense.text.FrameLabel;
import org.framesense.text.RoleLabel;
import org.framesense.text.Sentence;

/**
 * Trains the {@link Validator} on the mistakes that weak role models of our own make in the
 * development documents, on which no network was trained.
 */
public final class ValidationTrainer {
  /**
   * For each weak model, which share of the training sentences it sees (one in so many) and how
   * often.
   */
  private static final int[][] WEAK_MODELS = {{4, 3}, {2, 2}, {1, 2}};

  private static final double WEAK_THRESHOLD = 0.15;

  /** The paper chose its thresholds for precision, and kept at least this share of the recall. */
  private static final double RECALL_KEPT = 0.75;

  /** The learned method may give this much of its best F1 for precision. */
  private static final double F1_FOR_PRECISION = 0.005;

  private ValidationTrainer() {}

  public static TrainedModel train(Workbench bench) {
    try (FrameNetCorpus corpus = new FrameNetCorpus(bench.data().require(Source.FRAMENET));
        EncodingCache encodings = EncodingCache.persistent(bench.data(), "framenet")) {
      List<Sentence> gold = TypedText.of(corpus.fullText(Split.DEVELOPMENT), encodings);
      RoleScore score = new RoleScore(gold, FrameInventory.shipped());
      List<Sentence> withOurFrames =
          gold.stream()
              .map(
                  sentence ->
                      sentence.withFrames(
                          FrameTagger.load(null).tag(sentence, encodings.encode(sentence.words()))))
              .toList();
      List<Sentence> training =
          FrameEvaluator.annotated(corpus.fullText(Split.TRAINING), encodings);
      List<ChooserTrainer.Example> examples = new ArrayList<>();
      List<Sentence> run = List.of();
      for (int[] weak : WEAK_MODELS) {
        SpanScorer scorer =
            weakModel(
                bench,
                corpus,
                encodings,
                Batches.of(training, weak[0]).stream().map(some -> some.get(0)).toList(),
                weak[1]);
        run = predict(scorer, gold, encodings);
        bench.progress(
            "a weak model: P %.3f, R %.3f",
            score.roles(run).precision(), score.roles(run).recall());
        // Parsers are run with gold frames and with their own.
        Stream.concat(run.stream(), predict(scorer, withOurFrames, encodings).stream())
            .forEach(sentence -> addExamples(sentence, encodings, score, examples));
      }
      ModelWriter out = new ModelWriter();
      new ChooserTrainer(Validator.CHOOSER, 16, 0.1f, 0.1f, 12).train(examples, bench.seed(), out);
      return new TrainedModel(
          out,
          tuneThresholds(
              run,
              score,
              encodings,
              out,
              bench
                  .card(Validator.NAME)
                  .withSources(Source.FRAMENET)
                  .with("labels", examples.size())));
    }
  }

  private static SpanScorer weakModel(
      Workbench bench,
      FrameNetCorpus corpus,
      Encodings encodings,
      List<Sentence> sentences,
      int epochs) {
    ModelWriter out = new ModelWriter();
    ModelCard card = ModelCard.named("weak").with("encoder", Encoder.ID);
    FrameInventory.write(out, corpus.frames(), List.of());
    new SpanTrainer(new FrameInventory(out.preview(card)), corpus, encodings)
        .train(bench, sentences, List.of(), epochs, 0, out);
    return new SpanScorer(out.preview(card));
  }

  private static List<Sentence> predict(
      SpanScorer scorer, List<Sentence> sentences, Encodings encodings) {
    return sentences.stream()
        .map(
            sentence -> {
              Map<FrameLabel, LabelEvidence> evidence =
                  scorer.evidence(sentence, encodings.encode(sentence.words()));
              return sentence.withFrames(
                  sentence.frames().stream()
                      .filter(evidence::containsKey)
                      .map(
                          frame ->
                              RoleDecoder.labelled(
                                  sentence,
                                  frame,
                                  RoleDecoder.decode(
                                      requireNonNull(evidence.get(frame)).candidates(),
                                      WEAK_THRESHOLD,
                                      scorer.inventory()),
                                  scorer.inventory()))
                      .toList());
            })
        .toList();
  }

  private static void addExamples(
      Sentence sentence,
      Encodings encodings,
      RoleScore score,
      List<ChooserTrainer.Example> examples) {
    SecondOpinion opinion = new SecondOpinion(sentence, encodings.encode(sentence.words()));
    for (int i = 0; i < sentence.frames().size(); i++) {
      FrameLabel frame = sentence.frames().get(i);
      for (RoleLabel role : frame.roles()) {
        opinion
            .features(i, role)
            .ifPresent(
                features ->
                    examples.add(
                        ChooserTrainer.Example.binary(
                            features, score.isRight(sentence, frame, role))));
      }
    }
  }

  private static ModelCard tuneThresholds(
      List<Sentence> run,
      RoleScore score,
      Encodings encodings,
      ModelWriter out,
      ModelCard untuned) {
    ModelCard card = untuned;
    Validator validator = new Validator(out.preview(card));
    for (ValidationMethod method : ValidationMethod.values()) {
      Validator.Settings settings =
          new Validator.Settings(method, 0.0, false, Preferences.load(null));
      Sweep sweep =
          Sweep.of(
              run.stream()
                  .map(
                      sentence ->
                          validator.judge(sentence, encodings.encode(sentence.words()), settings))
                  .toList(),
              score);
      double bestF1 =
          sweep.points().stream().mapToDouble(point -> point.tally().f1()).max().orElseThrow();
      double recall = sweep.points().get(0).tally().recall();
      // The paper's exact method has no threshold: it accepts whatever the role lists.
      float threshold =
          method == ValidationMethod.EXACT
              ? Float.MIN_NORMAL
              : (float)
                  sweep
                      .mostPrecise(
                          tally ->
                              method == ValidationMethod.LEARNED
                                  ? tally.f1() >= bestF1 - F1_FOR_PRECISION
                                  : tally.recall() >= RECALL_KEPT * recall)
                      .threshold();
      out.floats(method.thresholdSection(), threshold);
      card = card.with("threshold", method + " " + Cells.decimal((double) threshold, 3));
    }
    return card;
  }
}
