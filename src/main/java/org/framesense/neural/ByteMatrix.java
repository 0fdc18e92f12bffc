package org.framesense.neural;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.framesense.store.ModelFile;
import org.framesense.store.ModelWriter;

/** A matrix that a model stores as bytes, with a scale for each row. */
public final class ByteMatrix {
  private final ByteBuffer bytes;
  private final FloatBuffer scales;

  public ByteMatrix(ModelFile model, String name) {
    bytes = model.bytes(name);
    scales = model.floats(name + ".scales");
  }

  public static void write(ModelWriter out, String name, float[] values, int width) {
    byte[] rounded = new byte[values.length];
    float[] rowScales = new float[values.length / width];
    for (int row = 0; row < rowScales.length; row++) {
      rowScales[row] = Vectors.quantise(values, row * width, width, rounded, row * width);
    }
    out.bytes(name, rounded);
    out.floats(name + ".scales", rowScales);
  }

  public int size() {
    return scales.limit();
  }

  public float[] row(int index) {
    float[] row = new float[bytes.limit() / scales.limit()];
    for (int i = 0; i < row.length; i++) {
      row[i] = scales.get(index) * bytes.get(index * row.length + i);
    }
    return row;
  }
}
