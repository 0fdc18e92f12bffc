package org.framesense.role;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.framesense.frame.FrameEvaluator;
import org.framesense.framenet.FrameInventory;
import org.framesense.framenet.FrameNetCorpus;
import org.framesense.framenet.Split;
import org.framesense.neural.Chooser;
import org.framesense.neural.ChooserTrainer;
import org.framesense.neural.Encoder;
import org.framesense.neural.EncodingCache;
import org.framesense.neural.Encodings;
import org.framesense.preference.TypedText;
import org.framesense.store.ModelCard;
import org.framesense.store.ModelWriter;
import org.framesense.store.Source;
import org.framesense.store.TrainedModel;
import org.framesense.store.Workbench;
import org.framesense.text.FrameLabel;
import org.framesense.text.RoleLabel;
import org.framesense.text.Sentence;

/** Trains the {@link RoleLabeller}: its network on the training text, then its second stage. */
public final class RoleTrainer {
  private static final int EPOCHS = 13;
  private static final int EXAMPLES_PER_EPOCH = 30_000;

  private RoleTrainer() {}

  public static TrainedModel train(Workbench bench) {
    try (FrameNetCorpus corpus = new FrameNetCorpus(bench.data().require(Source.FRAMENET));
        EncodingCache encodings = EncodingCache.persistent(bench.data(), "framenet")) {
      return addSecondStage(bench, network(bench, corpus, encodings), corpus, encodings);
    }
  }

  static TrainedModel network(Workbench bench, FrameNetCorpus corpus, Encodings encodings) {
    ModelCard card =
        bench
            .card(FrameInventory.MODEL)
            .with("encoder", Encoder.ID)
            .withSources(Source.FRAMENET, Source.OLD_FRAMENET);
    ModelWriter out = new ModelWriter();
    try (FrameNetCorpus older = new FrameNetCorpus(bench.data().require(Source.OLD_FRAMENET))) {
      FrameInventory.write(out, corpus.frames(), older.frames());
    }
    bench.progress("encoding FrameNet");
    new SpanTrainer(new FrameInventory(out.preview(card)), corpus, encodings)
        .train(
            bench,
            FrameEvaluator.annotated(corpus.fullText(Split.TRAINING), encodings),
            FrameEvaluator.annotated(corpus.examples(), encodings),
            EPOCHS,
            EXAMPLES_PER_EPOCH,
            out);
    return new TrainedModel(out, card);
  }

  /**
   * The network is too sure of its own training text, so this stage learns from the development
   * documents.
   */
  static TrainedModel addSecondStage(
      Workbench bench, TrainedModel model, FrameNetCorpus corpus, Encodings encodings) {
    ModelCard card = model.card();
    SpanScorer scorer = new SpanScorer(model.sections().preview(card));
    List<Sentence> gold = TypedText.of(corpus.fullText(Split.DEVELOPMENT), encodings);
    List<Map<FrameLabel, LabelEvidence>> evidence =
        gold.stream()
            .map(sentence -> scorer.evidence(sentence, encodings.encode(sentence.words())))
            .toList();
    RoleScore score = new RoleScore(gold, scorer.inventory());
    for (RoleLabeller.Stage stage : RoleLabeller.Stage.values()) {
      List<ChooserTrainer.Example> examples =
          IntStream.range(0, gold.size())
              .boxed()
              .flatMap(
                  i -> examples(gold.get(i), evidence.get(i), stage, score, scorer.inventory()))
              .toList();
      Chooser chooser =
          new ChooserTrainer(stage.name(), 8, 0.1f, 0.1f, 30)
              .train(examples, bench.seed(), model.sections());
      Map<Double, Double> f1 = new TreeMap<>();
      for (double threshold : new double[] {0.3, 0.35, 0.4, 0.45}) {
        RoleLabeller labeller = new RoleLabeller(scorer, stage, chooser, threshold);
        f1.put(
            threshold,
            score
                .roles(
                    IntStream.range(0, gold.size())
                        .mapToObj(i -> labeller.label(gold.get(i), evidence.get(i)))
                        .toList())
                .f1());
      }
      Map.Entry<Double, Double> best = Collections.max(f1.entrySet(), Map.Entry.comparingByValue());
      model.sections().floats(stage.threshold(), best.getKey().floatValue());
      card =
          card.withScore(
              "development F1, gold frames, "
                  + stage.name().toLowerCase(Locale.ROOT).replace('_', ' '),
              best.getValue());
    }
    return new TrainedModel(model.sections(), card);
  }

  private static Stream<ChooserTrainer.Example> examples(
      Sentence sentence,
      Map<FrameLabel, LabelEvidence> evidence,
      RoleLabeller.Stage stage,
      RoleScore score,
      FrameInventory inventory) {
    return sentence.frames().stream()
        .flatMap(
            frame ->
                Stream.ofNullable(evidence.get(frame))
                    .flatMap(
                        one ->
                            one.candidates().stream()
                                .map(
                                    candidate ->
                                        ChooserTrainer.Example.binary(
                                            stage.features(one, candidate),
                                            score.isRight(
                                                sentence,
                                                frame,
                                                new RoleLabel(
                                                    sentence.span(candidate.range()),
                                                    inventory.role(candidate.role()).role()))))));
  }
}
