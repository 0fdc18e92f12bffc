package org.framesense.neural;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.framesense.store.ModelFile;
import org.framesense.store.ModelWriter;

/** Shortens sentence embeddings to their principal components. */
public final class Projection {
  private static final int ITERATIONS = 30;

  /** The mean, then the components. */
  private final List<float[]> rows;

  public Projection(ModelFile model, String name) {
    ByteMatrix matrix = new ByteMatrix(model, name);
    rows = IntStream.range(0, matrix.size()).mapToObj(matrix::row).toList();
  }

  /** Finds the components of a sample by orthogonal iteration, and writes them. */
  public static void fit(List<float[]> sample, int width, long seed, ModelWriter out, String name) {
    int size = sample.get(0).length;
    float[] mean = new float[size];
    sample.forEach(vector -> Vectors.addScaled(mean, vector, 1f / sample.size()));
    float[][] covariance = new float[size][size];
    for (float[] vector : sample) {
      float[] centred = vector.clone();
      Vectors.addScaled(centred, mean, -1);
      IntStream.range(0, size).forEach(i -> Vectors.addScaled(covariance[i], centred, centred[i]));
    }
    Random random = new Random(seed);
    List<float[]> components = new ArrayList<>();
    while (components.size() < width) {
      float[] direction = sample.get(random.nextInt(sample.size()));
      for (int step = 0; step < ITERATIONS; step++) {
        float[] next = new float[size];
        for (int i = 0; i < size; i++) {
          Vectors.addScaled(next, covariance[i], direction[i]);
        }
        components.forEach(
            earlier -> Vectors.addScaled(next, earlier, -Vectors.dot(next, earlier)));
        direction = Vectors.normalised(next);
      }
      components.add(direction);
    }
    components.add(0, mean);
    ByteMatrix.write(out, name, Vectors.concat(components.toArray(float[][]::new)), size);
  }

  public int width() {
    return rows.size() - 1;
  }

  /** At length 1. */
  public float[] apply(float[] embedding) {
    float[] centred = embedding.clone();
    Vectors.addScaled(centred, rows.get(0), -1);
    float[] projected = new float[width()];
    for (int i = 0; i < projected.length; i++) {
      projected[i] = Vectors.dot(centred, rows.get(i + 1));
    }
    return Vectors.normalised(projected);
  }
}
