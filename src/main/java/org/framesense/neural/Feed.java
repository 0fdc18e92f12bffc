package org.framesense.neural;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The named inputs of one run of a network. */
public final class Feed {
  /** Rows of floats, or else longs. */
  @SuppressWarnings("ArrayRecordComponent")
  record Input(List<float[]> rows, long @Nullable [] longs, long... shape) {}

  private final Map<String, Input> inputs = new HashMap<>();

  public Feed matrix(String name, List<float[]> rows) {
    inputs.put(name, new Input(rows, null, rows.size(), rows.get(0).length));
    return this;
  }

  public Feed indices(String name, IntStream indices) {
    long[] values = indices.asLongStream().toArray();
    return longs(name, values, values.length);
  }

  /** Indices in rows and columns, which gather a stack of matrices. */
  public Feed grid(String name, int rows, int columns, IntBinaryOperator index) {
    long[] values = new long[rows * columns];
    Arrays.setAll(values, cell -> index.applyAsInt(cell / columns, cell % columns));
    return longs(name, values, rows, columns);
  }

  Feed longs(String name, long[] values, long... shape) {
    inputs.put(name, new Input(List.of(), values, shape));
    return this;
  }

  Map<String, Input> inputs() {
    return inputs;
  }
}
