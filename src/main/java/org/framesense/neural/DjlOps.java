package org.framesense.neural;

import static java.util.Objects.requireNonNull;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDArrays;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.ndarray.types.SparseFormat;
import ai.djl.nn.Activation;
import ai.djl.nn.core.Embedding;
import ai.djl.nn.core.Linear;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The back end that trains: one pass of a network over one batch, in DJL. */
public final class DjlOps implements Ops<NDArray> {
  private static final double EMBEDDING_DEVIATION = 0.02;

  private final Weights parameters;
  private final NDManager batch;
  private final Feed feed;
  private final @Nullable SplittableRandom noise;

  /** Without a source of noise there is no dropout. */
  DjlOps(Weights parameters, NDManager batch, Feed feed, @Nullable SplittableRandom noise) {
    this.parameters = parameters;
    this.batch = batch;
    this.feed = feed;
    this.noise = noise;
  }

  @Override
  public NDArray input(String name) {
    Feed.Input input = requireNonNull(feed.inputs().get(name), name);
    return input.longs() == null
        ? batch.create(
            Vectors.concat(input.rows().toArray(float[][]::new)), new Shape(input.shape()))
        : batch.create(input.longs(), new Shape(input.shape()));
  }

  @Override
  public NDArray indices(String name) {
    return input(name);
  }

  @Override
  public NDArray standardise(String name, NDArray x) {
    return x.sub(parameters.mean(name, x)).muli(parameters.gain(name, x));
  }

  @Override
  public NDArray dense(String name, NDArray x, int outputs) {
    NDArray matrix = parameters.learnt(name, Math.sqrt(0.33 / x.size(1)), outputs, x.size(1));
    return Linear.linear(x, matrix, parameters.learnt(name + ".bias", 0, outputs)).head();
  }

  @Override
  public NDArray embed(String name, NDArray indices, int rows, int width) {
    return gather(parameters.learnt(name, EMBEDDING_DEVIATION, rows, width), indices);
  }

  @Override
  public NDArray gather(NDArray x, NDArray indices) {
    return Embedding.embedding(indices, x, SparseFormat.DENSE).head();
  }

  @Override
  public NDArray add(NDArray a, NDArray b) {
    return a.add(b);
  }

  @Override
  public NDArray multiply(NDArray a, NDArray b) {
    return a.mul(b);
  }

  @Override
  public NDArray relu(NDArray x) {
    return Activation.relu(x);
  }

  @Override
  public NDArray exp(NDArray x) {
    return x.exp();
  }

  @Override
  public NDArray concat(List<NDArray> parts) {
    return NDArrays.concat(new NDList(parts), 1);
  }

  @Override
  public NDArray rowSums(NDArray x) {
    return x.sum(new int[] {1}, true);
  }

  /** The weights are kept in ONNX's order of gates (i, o, f, c), and PyTorch takes i, f, c, o. */
  @Override
  public NDArray biLstm(String name, NDArray x, int hidden) {
    double deviation = Math.sqrt(0.33 / hidden);
    NDArray input = parameters.learnt(name + ".input", deviation, 8L * hidden, x.size(2));
    NDArray state = parameters.learnt(name + ".state", deviation, 8L * hidden, hidden);
    NDArray bias = parameters.learnt(name + ".bias", 0, 8L * hidden).reshape(-1, 1);
    NDList weights = new NDList();
    for (int first : new int[] {0, 4}) {
      NDArray rows =
          batch.create(
              IntStream.of(0, 2, 3, 1)
                  .flatMap(
                      gate -> IntStream.range((first + gate) * hidden, (first + gate + 1) * hidden))
                  .asLongStream()
                  .toArray());
      Collections.addAll(
          weights,
          gather(input, rows),
          gather(state, rows),
          gather(bias, rows).reshape(-1),
          batch.zeros(new Shape(4L * hidden)));
    }
    NDArray start = batch.zeros(new Shape(2, x.size(1), hidden));
    return x.getNDArrayInternal()
        .lstm(x, new NDList(start, start), weights, true, 1, 0, noise != null, true, false)
        .head()
        .reshape(-1, 2L * hidden);
  }

  @Override
  public NDArray products(NDArray a, NDArray b) {
    return a.matMul(b.swapAxes(1, 2));
  }

  /**
   * DJL's own product with a number frees that number's memory before the backward pass reads it.
   */
  public NDArray scale(NDArray x, float factor) {
    return x.mul(batch.create(factor));
  }

  /** The mask is drawn here, eight cells from one number: PyTorch's own is many times slower. */
  @Override
  public NDArray dropout(NDArray x, float rate) {
    if (noise == null || rate == 0) {
      return x;
    }
    int dropped = Math.round(256 * rate);
    float[] values = {0, 256f / (256 - dropped)};
    float[] mask = new float[(int) x.size()];
    long bits = 0;
    for (int i = 0; i < mask.length; i++) {
      bits = i % 8 == 0 ? noise.nextLong() : bits >>> 8;
      mask[i] = values[(dropped - 1 - (int) (bits & 255)) >>> 31];
    }
    return x.mul(batch.create(mask, x.getShape()));
  }

  /**
   * The mean, over the rows, of minus the log of the probability that a softmax gives to all right
   * cells together.
   *
   * @param right 1 in the right cells and 0 elsewhere; a row without any costs nothing
   */
  public NDArray choiceLoss(NDArray scores, NDArray right) {
    NDArray counted = right.sum(new int[] {1}).minimum(1);
    NDArray mass = scores.softmax(1).mul(right).sum(new int[] {1});
    return mass.add(1e-12f).log().mul(counted).mean().neg();
  }
}
