package org.framesense.neural;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.framesense.store.ModelWriter;

/** The weights of a network in training, made on first use. */
final class Weights {
  /** Some of the encoder's dimensions are constant; this keeps their gain finite. */
  private static final float LEAST_DEVIATION = 0.03f;

  private final NDManager manager;
  private final Random random;
  private final Map<String, NDArray> arrays = new TreeMap<>();

  Weights(NDManager manager, long seed) {
    this.manager = manager;
    random = new Random(seed);
  }

  Map<String, NDArray> all() {
    return arrays;
  }

  NDArray learnt(String name, double deviation, long... shape) {
    return arrays.computeIfAbsent(
        name,
        unused -> {
          float[] values = new float[(int) new Shape(shape).size()];
          for (int i = 0; i < values.length; i++) {
            values[i] = (float) (random.nextGaussian() * deviation);
          }
          NDArray array = manager.create(values, new Shape(shape));
          array.setRequiresGradient(true);
          return array;
        });
  }

  NDArray mean(String name, NDArray sample) {
    return fixed(name + ".mean", () -> sample.mean(new int[] {0}));
  }

  /** One over the deviation; 1 for a column that the sample never sets, such as a rare flag. */
  NDArray gain(String name, NDArray sample) {
    NDArray mean = mean(name, sample);
    return fixed(
        name + ".gain",
        () -> {
          NDArray deviation = sample.sub(mean).square().mean(new int[] {0}).sqrt();
          return deviation
              .add(deviation.eq(0).toType(DataType.FLOAT32, false))
              .maximum(LEAST_DEVIATION)
              .pow(-1);
        });
  }

  private NDArray fixed(String name, Supplier<NDArray> value) {
    return arrays.computeIfAbsent(name, unused -> manager.create(value.get().toFloatArray()));
  }

  /** Matrices are stored as bytes with a scale per row; vectors as they are. */
  void write(ModelWriter out, Predicate<String> wanted) {
    arrays.forEach(
        (name, array) -> {
          if (wanted.test(name) && array.getShape().dimension() == 1) {
            out.floats(name, array.toFloatArray());
          } else if (wanted.test(name)) {
            ByteMatrix.write(out, name, array.toFloatArray(), (int) array.size(1));
          }
        });
  }
}
