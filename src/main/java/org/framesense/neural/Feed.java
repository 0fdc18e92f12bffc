package org.framesense.neural;

import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** The named inputs of one run of a network. */
public final class Feed {
  /** Floats or longs, row by row. */
  @SuppressWarnings("ArrayRecordComponent")
  record Input(Buffer values, long... shape) {}

  private final Map<String, Input> inputs = new HashMap<>();

  public Feed matrix(String name, List<float[]> rows) {
    float[] values = Vectors.concat(rows.toArray(float[][]::new));
    inputs.put(name, new Input(FloatBuffer.wrap(values), rows.size(), rows.get(0).length));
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
    inputs.put(name, new Input(LongBuffer.wrap(values), shape));
    return this;
  }

  Map<String, Input> inputs() {
    return inputs;
  }
}
