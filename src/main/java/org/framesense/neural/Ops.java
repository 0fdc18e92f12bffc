package org.framesense.neural;

import java.util.List;

/**
 * The tensor operations in which a network is written. Tensors are matrices with a row per item, or
 * lists of indices. Layers are named, and the back end owns their weights.
 *
 * @param <T> the back end's tensor
 */
public interface Ops<T> {
  T input(String name);

  T indices(String name);

  /** Shifts and scales each column by what it was in the first batch of training. */
  T standardise(String name, T x);

  T dense(String name, T x, int outputs);

  /** The rows of a learnt table. */
  T embed(String name, T indices, int rows, int width);

  T gather(T x, T indices);

  T add(T a, T b);

  T multiply(T a, T b);

  T relu(T x);

  T exp(T x);

  /** Side by side. */
  T concat(List<T> parts);

  /** One column, with the sum of each row. */
  T rowSums(T x);

  /**
   * A bidirectional LSTM over sequences of one length.
   *
   * @param x gathered by a grid with a row for each step and a column for each sequence
   * @return a row of both directions' states for each cell of that grid
   */
  T biLstm(String name, T x, int hidden);

  /** For two stacks of matrices, gathered by grids: each row of one times each row of the other. */
  T products(T a, T b);

  /** Acts in training only. */
  T dropout(T x, float rate);
}
