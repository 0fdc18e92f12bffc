package org.framesense.text;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.framesense.neural.Encoder;
import org.framesense.neural.Encodings;
import org.framesense.neural.Trainer;
import org.framesense.store.Counts;
import org.framesense.store.ModelCard;
import org.framesense.store.ModelWriter;
import org.framesense.store.Report;
import org.framesense.store.Source;
import org.framesense.store.Tally;
import org.framesense.store.TrainedModel;
import org.framesense.store.Workbench;

/**
 * Trains and scores the {@link PosTagger} on tagged sentences. Untagged tokens are only context.
 */
public final class PosTaggerTrainer {
  private static final int EPOCHS = 4;

  /** The share of sentences shown without their capitals, as in headlines and chat. */
  private static final double CASELESS = 0.12;

  private PosTaggerTrainer() {}

  public static TrainedModel train(
      Workbench bench,
      List<Sentence> training,
      List<Sentence> development,
      Encodings encodings,
      Source... sources) {
    ModelWriter out = new ModelWriter();
    Random random = new Random(bench.seed());
    try (Trainer trainer = new Trainer(bench.seed(), 0.002f, 0.05f)) {
      for (int epoch = 0; epoch < EPOCHS; epoch++) {
        double loss =
            trainer.epoch(
                epoch,
                EPOCHS,
                trainer.batches(training, 32),
                batch ->
                    PosTagger.feed(
                            batch,
                            encodings,
                            sentence ->
                                random.nextDouble() > CASELESS && WordShapes.caseMatters(sentence))
                        .matrix(
                            "right",
                            batch.stream()
                                .flatMap(sentence -> sentence.tokens().stream())
                                .map(
                                    token ->
                                        Arrays.copyOf(token.tag().oneHot(), PosTagger.TAG_COUNT))
                                .toList()),
                ops -> ops.choiceLoss(PosTagger.NETWORK.apply(ops), ops.input("right")));
        bench.progress("epoch %d of %d: loss %.3f", epoch + 1, EPOCHS, loss);
      }
      trainer.write(out, name -> true);
    }
    ModelCard card = bench.card(PosTagger.NAME).with("encoder", Encoder.ID).withSources(sources);
    PosTagger tagger = new PosTagger(out.preview(card));
    return new TrainedModel(
        out,
        card.withScore(
            "development accuracy",
            accuracy(development, sentence -> tagger.retag(sentence, encodings))));
  }

  public static Report evaluate(
      PosTagger tagger, List<Sentence> training, List<Sentence> development, Encodings encodings) {
    Map<String, Counts<Tag>> seen = new HashMap<>();
    training.stream()
        .flatMap(sentence -> sentence.tokens().stream())
        .filter(token -> token.tag() != Tag.NONE)
        .forEach(
            token -> seen.computeIfAbsent(token.word(), unused -> new Counts<>()).add(token.tag()));
    Report report = new Report("Tags, on the held-out texts of SemCor", "System", "Right");
    report.row("Framesense", accuracy(development, sentence -> tagger.retag(sentence, encodings)));
    report.row(
        "Most frequent tag",
        accuracy(
            development,
            sentence ->
                TagConventions.apply(
                    sentence.withTokens(
                        sentence.tokens().stream()
                            .map(
                                token ->
                                    token
                                        .withLemma("")
                                        .with(
                                            seen.containsKey(token.word())
                                                ? seen.get(token.word()).ranked().get(0)
                                                : Tag.NOUN))
                            .toList()))));
    return report;
  }

  private static double accuracy(List<Sentence> gold, UnaryOperator<Sentence> tagger) {
    Tally tally = new Tally();
    for (Sentence sentence : gold) {
      Sentence expected = TagConventions.apply(sentence);
      Sentence actual = tagger.apply(sentence);
      IntStream.range(0, sentence.size())
          .filter(i -> sentence.tag(i) != Tag.NONE)
          .forEach(i -> tally.add(actual.tag(i), Set.of(expected.tag(i))));
    }
    return tally.recall();
  }
}
