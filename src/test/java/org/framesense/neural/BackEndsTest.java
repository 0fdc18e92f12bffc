package org.framesense.neural;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.framesense.store.DataFolders;
import org.framesense.store.ModelCard;
import org.framesense.store.ModelWriter;
import org.framesense.store.Workbench;
import org.junit.jupiter.api.Test;

class BackEndsTest {
  private final Random random = new Random(1);

  private List<float[]> matrix(int rows, int columns) {
    return Stream.generate(
            () -> {
              float[] row = new float[columns];
              IntStream.range(0, columns).forEach(i -> row[i] = (float) random.nextGaussian());
              return row;
            })
        .limit(rows)
        .toList();
  }

  /** They differ only by the rounding of weights to bytes. */
  private static void assertSameOutputs(Network network, Feed feed) {
    ModelWriter out = new ModelWriter();
    try (Trainer trainer = new Trainer(1, 0.01f, 0)) {
      trainer.epoch(
          0,
          1,
          Collections.nCopies(10, feed),
          batch -> batch,
          ops -> network.apply(ops).sub(1).square().mean());
      float[] trained = trainer.run(feed, network::apply);
      trainer.write(out, name -> true);
      assertThat(new OnnxNetwork(network, out.preview(ModelCard.named("demo"))).run(feed))
          .containsExactly(trained, within(0.04f));
      assertThat(
              IntStream.range(0, trained.length).mapToDouble(i -> trained[i]).max().orElseThrow())
          .isGreaterThan(0.3);
    }
  }

  @Test
  void djlAndOnnxAgreeOnEveryOperation() {
    Network network =
        new Network() {
          @Override
          public <T> T apply(Ops<T> ops) {
            T x =
                ops.dropout(
                    ops.relu(ops.dense("first", ops.standardise("x", ops.input("x")), 8)), 0.1f);
            T mixed =
                ops.add(
                    ops.gather(x, ops.indices("order")),
                    ops.embed("table", ops.indices("order"), 6, 8));
            return ops.dense(
                "last", ops.concat(List.of(mixed, ops.rowSums(ops.multiply(x, mixed)))), 3);
          }
        };
    assertSameOutputs(
        network,
        new Feed().matrix("x", matrix(6, 5)).indices("order", IntStream.of(5, 0, 0, 3, 2, 1)));
  }

  @Test
  void djlAndOnnxAgreeOnSequences() {
    Network network =
        new Network() {
          @Override
          public <T> T apply(Ops<T> ops) {
            T states =
                ops.gather(
                    ops.biLstm("lstm", ops.gather(ops.input("x"), ops.indices("steps")), 4),
                    ops.indices("sequences"));
            return ops.exp(ops.products(states, states));
          }
        };
    assertSameOutputs(
        network,
        new Feed()
            .matrix("x", matrix(6, 5))
            .grid("steps", 3, 2, (step, sequence) -> 2 * step + sequence)
            .grid("sequences", 2, 3, (sequence, step) -> 2 * step + sequence));
  }

  @Test
  void aRankerLearnsWhichAnswerAMentionPointsTo() {
    RankingNetwork network = new RankingNetwork(32, 16, 0);
    List<Question.Answer> answers =
        IntStream.range(0, 3).mapToObj(row -> new Question.Answer(row, new float[] {1})).toList();
    List<RankerTrainer.Example> examples =
        matrix(4000, 3).stream()
            .map(
                mention ->
                    new RankerTrainer.Example(
                        new Question(mention, answers), Set.of(Vectors.argmax(mention))))
            .toList();
    ModelWriter out = new ModelWriter();
    new RankerTrainer(
            network,
            new RankerTrainer.Regime(20, 0.002f, 0.05f, 0.1f, 0.3f),
            matrix(3, 4).stream()
                .map(description -> new RankerTrainer.Row(description, List.of(description[0])))
                .toList())
        .train(
            new Workbench(new DataFolders(List.of()), 1, line -> {}),
            () -> examples,
            examples,
            out);
    Ranker ranker =
        new Ranker(network, out.preview(ModelCard.named("demo").with("encoder", Encoder.ID)));
    assertThat(
            ranker.rank(
                IntStream.range(0, 3)
                    .mapToObj(i -> new Question(Vectors.oneHot(i, 3), answers))
                    .toList()))
        .extracting(Vectors::argmax)
        .containsExactly(0, 1, 2);
    assertThatThrownBy(
            () ->
                new Ranker(network, out.preview(ModelCard.named("demo").with("encoder", "other"))))
        .hasMessageContaining("another encoder");
  }
}
