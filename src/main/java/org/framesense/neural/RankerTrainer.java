package org.framesense.neural;

import ai.djl.ndarray.NDArray;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.framesense.store.Batches;
import org.framesense.store.ModelWriter;
import org.framesense.store.Workbench;

/**
 * Trains a {@link RankingNetwork}. An answer's vector is made from its description, which reaches
 * answers that no example has, plus the learnt vectors of parts that it shares with others. Only
 * the resulting table is stored.
 */
public final class RankerTrainer {
  private static final String TRAINING_ONLY = "answer.";
  private static final int BATCH = 512;

  /** A question and the indices of its right answers. */
  public record Example(Question question, Set<Integer> right) {}

  /**
   * What an answer's vector is made from.
   *
   * @param parts keys that it shares with other rows
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Row(float[] description, List<?> parts) {}

  /** How long and how hard to train, and how much of an answer's vector to drop out. */
  public record Regime(
      int epochs, float rate, float weightDecay, float descriptionDropout, float partDropout) {}

  private final RankingNetwork network;
  private final Regime regime;
  private final List<Row> rows;
  private final Bags parts;

  public RankerTrainer(RankingNetwork network, Regime regime, List<Row> rows) {
    this.network = network;
    this.regime = regime;
    this.rows = rows;
    parts = Bags.of(TRAINING_ONLY + "parts", rows, row -> row.parts().stream());
  }

  /**
   * Trains, and writes the network.
   *
   * @param examples those of one epoch, which may be sampled anew each time
   */
  public void train(
      Workbench bench,
      Supplier<List<Example>> examples,
      List<Example> development,
      ModelWriter out) {
    int epochs = regime.epochs();
    try (Trainer trainer = new Trainer(bench.seed(), regime.rate(), regime.weightDecay())) {
      for (int epoch = 0; epoch < epochs; epoch++) {
        double loss =
            trainer.epoch(
                epoch, epochs, trainer.batches(examples.get(), BATCH), this::feed, this::loss);
        bench.progress(
            "epoch %d of %d: loss %.3f, %s", epoch + 1, epochs, loss, score(trainer, development));
      }
      trainer.write(out, name -> !name.startsWith(TRAINING_ONLY));
      float[][] table =
          Batches.of(IntStream.range(0, rows.size()).boxed().toList(), 8 * BATCH).stream()
              .map(some -> trainer.run(describe(new Feed(), some), this::vectors))
              .toArray(float[][]::new);
      ByteMatrix.write(out, RankingNetwork.TABLE, Vectors.concat(table), network.width());
    }
  }

  private String score(Trainer trainer, List<Example> examples) {
    double right = 0;
    double confidence = 0;
    for (List<Example> batch : Batches.of(examples, BATCH)) {
      List<float[]> probabilities =
          Question.probabilities(questions(batch), trainer.run(feed(batch), this::scores));
      for (int i = 0; i < batch.size(); i++) {
        int best = Vectors.argmax(probabilities.get(i));
        right += batch.get(i).right().contains(best) ? 1 : 0;
        confidence += probabilities.get(i)[best];
      }
    }
    return String.format(
        Locale.ROOT,
        "development %.2f%% right at a mean confidence of %.2f%%",
        100 * right / examples.size(),
        100 * confidence / examples.size());
  }

  private NDArray vectors(DjlOps ops) {
    NDArray description = ops.standardise(TRAINING_ONLY + "description", ops.input("descriptions"));
    NDArray described =
        ops.dense(
            TRAINING_ONLY + "described",
            ops.dropout(description, regime.descriptionDropout()),
            network.width());
    return ops.scale(described, 0.2f)
        .add(parts.vectors(ops, network.width(), regime.partDropout()));
  }

  private NDArray scores(DjlOps ops) {
    return network.scores(ops, ops.gather(vectors(ops), ops.indices("rows")));
  }

  private NDArray loss(DjlOps ops) {
    return Lists.loss(ops, scores(ops));
  }

  private Feed feed(List<Example> batch) {
    Map<Integer, Integer> used = new LinkedHashMap<>();
    Feed feed =
        Question.feed(questions(batch), row -> used.computeIfAbsent(row, unused -> used.size()));
    Lists.lay(feed, batch, example -> example.question().answers().size(), Example::right);
    return describe(feed, List.copyOf(used.keySet()));
  }

  private Feed describe(Feed feed, List<Integer> some) {
    return parts
        .feed(feed, some.stream().mapToInt(row -> row))
        .matrix("descriptions", some.stream().map(row -> rows.get(row).description()).toList());
  }

  private static List<Question> questions(List<Example> examples) {
    return examples.stream().map(Example::question).toList();
  }
}
