package org.framesense.neural;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.training.GradientCollector;
import ai.djl.training.optimizer.Optimizer;
import ai.djl.training.tracker.Tracker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import org.framesense.store.Batches;
import org.framesense.store.ModelWriter;

/** Trains the weights of a network with AdamW, at a rate that warms up and then falls to zero. */
public final class Trainer implements AutoCloseable {
  static {
    // Before any class of DJL loads: it would otherwise contact a telemetry host.
    System.setProperty("ai.djl.offline", "true");
    System.setProperty("OPT_OUT_TRACKING", "true");
    // One thread makes a run repeatable from its seed.
    System.setProperty(
        "ai.djl.pytorch.num_threads", System.getProperty("ai.djl.pytorch.num_threads", "1"));
  }

  /** Turns the output of one pass into the number to minimise. */
  public interface Loss {
    NDArray of(DjlOps ops);
  }

  private final NDManager manager = NDManager.newBaseManager();
  private final Weights parameters;
  private final SplittableRandom noise;
  private final Optimizer optimizer;
  private final float peakRate;
  private float rate;

  public Trainer(long seed, float peakRate, float weightDecay) {
    parameters = new Weights(manager, seed);
    noise = new SplittableRandom(seed);
    this.peakRate = peakRate;
    Tracker current = unused -> rate;
    optimizer =
        Optimizer.adamW()
            .optLearningRateTracker(current)
            .optBeta2(0.99f)
            .optWeightDecays(weightDecay)
            .build();
  }

  /** The items in random order, in batches. */
  public <E> List<List<E>> batches(List<E> items, int size) {
    return Batches.of(shuffled(items), size);
  }

  public <E> List<E> shuffled(List<E> items) {
    List<E> order = new ArrayList<>(items);
    Collections.shuffle(order, new Random(noise.nextLong()));
    return order;
  }

  /** One step for each batch, as epoch {@code epoch} of {@code epochs}; returns the mean loss. */
  public <B> double epoch(
      int epoch, int epochs, List<B> batches, Function<B, Feed> feed, Loss loss) {
    double sum = 0;
    for (int i = 0; i < batches.size(); i++) {
      double progress = (epoch + (i + 0.5) / batches.size()) / epochs;
      rate = peakRate * (float) Math.min(progress / 0.03, (1 - progress) / 0.97);
      sum += step(feed.apply(batches.get(i)), loss);
    }
    return sum / batches.size();
  }

  private float step(Feed feed, Loss loss) {
    try (NDManager batch = manager.newSubManager()) {
      NDArray value;
      try (GradientCollector gradients = manager.getEngine().newGradientCollector()) {
        value = loss.of(new DjlOps(parameters, batch, feed, noise));
        if (!Float.isFinite(value.getFloat())) {

          throw new IllegalStateException("training has diverged");
        }
        gradients.backward(value);
      }
      parameters
          .all()
          .forEach(
              (name, weights) -> {
                if (weights.hasGradient()) {
                  try (NDArray gradient = weights.getGradient()) {
                    optimizer.update(name, weights, gradient);
                  }
                }
              });
      return value.getFloat();
    }
  }

  /** The output of a pass with the weights as they are now, row by row. */
  public float[] run(Feed feed, Function<DjlOps, NDArray> pass) {
    try (NDManager batch = manager.newSubManager()) {
      return pass.apply(new DjlOps(parameters, batch, feed, null)).toFloatArray();
    }
  }

  /** Writes the weights whose names pass the test, for an {@link OnnxNetwork}. */
  public void write(ModelWriter out, Predicate<String> wanted) {
    parameters.write(out, wanted);
  }

  @Override
  public void close() {
    manager.close();
  }
}
