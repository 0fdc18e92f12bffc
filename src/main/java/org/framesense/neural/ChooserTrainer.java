package org.framesense.neural;

import java.util.List;
import java.util.Set;
import org.framesense.store.ModelCard;
import org.framesense.store.ModelFile;
import org.framesense.store.ModelWriter;

/** Trains a {@link Chooser}. */
public record ChooserTrainer(
    String name, int hidden, float dropout, float weightDecay, int epochs) {
  private static final int BATCH = 256;

  /** Candidates and the indices of the right ones, which may be none. */
  public record Example(List<float[]> candidates, Set<Integer> right) {
    public static Example binary(float[] features, boolean accepted) {
      return new Example(List.of(features), accepted ? Set.of(0) : Set.of());
    }
  }

  /** Writes the weights, and returns the chooser that they make. */
  public Chooser train(List<Example> examples, long seed, ModelWriter out) {
    Chooser.Definition network = new Chooser.Definition(name, hidden, dropout);
    try (Trainer trainer = new Trainer(seed, 0.005f, weightDecay)) {
      // A first pass over all examples fixes the standardisation, which rare flags need.
      trainer.run(feed(examples), network::apply);
      for (int epoch = 0; epoch < epochs; epoch++) {
        trainer.epoch(
            epoch,
            epochs,
            trainer.batches(examples, BATCH),
            ChooserTrainer::feed,
            ops -> Lists.loss(ops, network.apply(ops)));
      }
      ModelWriter alone = new ModelWriter();
      trainer.write(alone, weights -> true);
      ModelFile trained = alone.preview(ModelCard.named(name));
      trained.copyTo(out, name + ".");
      return new Chooser(name, trained);
    }
  }

  private static Feed feed(List<Example> batch) {
    return Lists.lay(
        Chooser.feed(batch.stream().map(Example::candidates).toList()),
        batch,
        example -> example.candidates().size() + 1,
        example ->
            example.right().isEmpty() ? Set.of(example.candidates().size()) : example.right());
  }
}
