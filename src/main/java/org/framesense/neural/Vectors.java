package org.framesense.neural;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Arithmetic on plain float arrays. */
public final class Vectors {
  /** Adding this leaves a small number, rounded, in the low bits of the float. */
  private static final float ROUNDER = 0x1.8p23f;

  private Vectors() {}

  public static float dot(float[] a, float[] b) {
    // Four sums, so that no addition waits for the one before it.
    float first = 0;
    float second = 0;
    float third = 0;
    float fourth = 0;
    int i = 0;
    for (; i + 3 < a.length; i += 4) {
      first += a[i] * b[i];
      second += a[i + 1] * b[i + 1];
      third += a[i + 2] * b[i + 2];
      fourth += a[i + 3] * b[i + 3];
    }
    for (; i < a.length; i++) {
      first += a[i] * b[i];
    }
    return first + second + third + fourth;
  }

  public static void addScaled(float[] sum, float[] vector, float scale) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += scale * vector[i];
    }
  }

  /** At length 1; the zero vector stays as it is. */
  public static float[] normalised(float[] vector) {
    float[] unit = new float[vector.length];
    addScaled(unit, vector, 1 / Math.max((float) Math.sqrt(dot(vector, vector)), 1e-12f));
    return unit;
  }

  /** The direction of the sum of sentence embeddings. */
  public static float[] centroid(Stream<float[]> embeddings) {
    float[] sum = new float[Encoding.LAYER_WIDTH];
    embeddings.forEachOrdered(embedding -> addScaled(sum, embedding, 1));
    return normalised(sum);
  }

  public static float[] concat(float[]... vectors) {
    int length = 0;
    for (float[] vector : vectors) {
      length += vector.length;
    }
    FloatBuffer all = FloatBuffer.allocate(length);
    for (float[] vector : vectors) {
      all.put(vector);
    }
    return all.array();
  }

  public static float[] softmax(float[] scores, int from, int to) {
    float[] probabilities = Arrays.copyOfRange(scores, from, to);
    float max = probabilities[argmax(probabilities)];
    float sum = 0;
    for (int i = 0; i < probabilities.length; i++) {
      probabilities[i] = (float) Math.exp(probabilities[i] - max);
      sum += probabilities[i];
    }
    for (int i = 0; i < probabilities.length; i++) {
      probabilities[i] /= sum;
    }
    return probabilities;
  }

  /** A softmax over each of the stretches of these lengths. */
  static List<float[]> softmaxes(float[] scores, IntStream lengths) {
    List<float[]> probabilities = new ArrayList<>();
    int at = 0;
    for (int length : lengths.toArray()) {
      probabilities.add(softmax(scores, at, at + length));
      at += length;
    }
    return probabilities;
  }

  /** Each row, followed by how far each of its values lies below the greatest of its column. */
  public static List<float[]> withGapsToBest(List<float[]> rows) {
    float[] best = rows.get(0).clone();
    rows.forEach(
        row -> IntStream.range(0, best.length).forEach(i -> best[i] = Math.max(best[i], row[i])));
    return rows.stream()
        .map(
            row -> {
              float[] gaps = best.clone();
              addScaled(gaps, row, -1);
              return concat(row, gaps);
            })
        .toList();
  }

  public static int argmax(float[] values) {
    return argmax(values, values.length);
  }

  /** The index of the greatest among the first values. */
  public static int argmax(float[] values, int count) {
    int best = 0;
    for (int i = 1; i < count; i++) {
      best = values[i] > values[best] ? i : best;
    }
    return best;
  }

  public static float flag(boolean value) {
    return value ? 1 : 0;
  }

  /** A count on a logarithmic scale on which usual counts lie between 0 and 2. */
  public static float logCount(double count) {
    return (float) Math.log1p(count) / 3;
  }

  public static float[] oneHot(int index, int size) {
    float[] vector = new float[size];
    vector[index] = 1;
    return vector;
  }

  /** Rounds values to bytes and returns the scale that restores them. */
  public static float quantise(float[] values, int from, int count, byte[] out, int at) {
    // Without its sign, a float's bits are in the order of its size, and integers compare faster.
    int greatest = Float.floatToRawIntBits(1e-12f);
    for (int i = 0; i < count; i++) {
      greatest = Math.max(greatest, Float.floatToRawIntBits(values[from + i]) & Integer.MAX_VALUE);
    }
    float max = Float.intBitsToFloat(greatest);
    float inverse = 127 / max;
    for (int i = 0; i < count; i++) {
      out[at + i] = (byte) Float.floatToRawIntBits(values[from + i] * inverse + ROUNDER);
    }
    return max / 127;
  }
}
