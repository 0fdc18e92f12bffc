package org.framesense.neural;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The encoder's states for one sentence: three layers side by side for each word, and their mean
 * over the sentence. They are kept as bytes with a scale per word and layer.
 */
public final class Encoding {
  public static final int LAYERS = 3;
  public static final int LAYER_WIDTH = 384;
  public static final int WIDTH = LAYERS * LAYER_WIDTH;
  private static final int BLOCK = Float.BYTES + LAYER_WIDTH;

  /** The value of each byte; looking it up is faster than converting it. */
  private static final float[] VALUES = new float[256];

  static {
    IntStream.range(0, VALUES.length).forEach(i -> VALUES[i] = (byte) i);
  }

  private final ByteBuffer bytes;
  private volatile float @Nullable [] sentence;

  Encoding(byte[] bytes) {
    this.bytes = ByteBuffer.wrap(bytes);
  }

  /** From a row for each word, then one for the sentence. */
  static Encoding of(float[][] rows) {
    ByteBuffer bytes = ByteBuffer.allocate(rows.length * LAYERS * BLOCK);
    for (float[] row : rows) {
      for (int layer = 0; layer < LAYERS; layer++) {
        int at = bytes.position();
        bytes.putFloat(
            Vectors.quantise(
                row, layer * LAYER_WIDTH, LAYER_WIDTH, bytes.array(), at + Float.BYTES));
        bytes.position(at + BLOCK);
      }
    }
    return new Encoding(bytes.array());
  }

  byte[] bytes() {
    return bytes.array();
  }

  /** The number of words. */
  public int size() {
    return bytes.capacity() / (LAYERS * BLOCK) - 1;
  }

  /** The states of some of the words, with the mean of the whole sentence. */
  public Encoding slice(int from, int to) {
    if (to - from == size()) {
      return this;
    }
    int row = LAYERS * BLOCK;
    return new Encoding(
        ByteBuffer.allocate((to - from + 1) * row)
            .put(bytes(), from * row, (to - from) * row)
            .put(bytes(), size() * row, row)
            .array());
  }

  /** All layers of one word. */
  public float[] word(int index) {
    return mean(index, index + 1);
  }

  /** All layers, averaged over the words from one index up to another. */
  public float[] mean(int from, int to) {
    float[] mean = new float[WIDTH];
    for (int layer = 0; layer < LAYERS; layer++) {
      addMean(from, to, layer, mean, layer * LAYER_WIDTH);
    }
    return mean;
  }

  /** One layer, averaged over those of the words that the sentence has. */
  public float[] layerMean(int layer, int from, int to) {
    float[] mean = new float[LAYER_WIDTH];
    addMean(Math.max(from, 0), Math.min(to, size()), layer, mean, 0);
    return mean;
  }

  /** The sentence's embedding: the last layer's mean, at length 1. */
  public float[] sentence() {
    float[] known = sentence;
    if (known == null) {
      float[] mean = new float[LAYER_WIDTH];
      addMean(size(), size() + 1, LAYERS - 1, mean, 0);
      known = Vectors.normalised(mean);
      sentence = known;
    }
    return known.clone();
  }

  private void addMean(int from, int to, int layer, float[] sum, int offset) {
    byte[] values = bytes.array();
    for (int word = from; word < to; word++) {
      int at = (word * LAYERS + layer) * BLOCK;
      float scale = bytes.getFloat(at) / (to - from);
      for (int i = 0; i < LAYER_WIDTH; i++) {
        sum[offset + i] += scale * VALUES[values[at + Float.BYTES + i] & 0xff];
      }
    }
  }
}
