package org.framesense.neural;

import ai.djl.ndarray.NDArray;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Trains on lists of answers of any length, by laying their scores out as a padded matrix. */
final class Lists {
  private static final float IMPOSSIBLE = -1e4f;

  private Lists() {}

  static <E> Feed lay(
      Feed feed, List<E> lists, ToIntFunction<E> size, Function<E, Set<Integer>> rightAnswers) {
    int width = lists.stream().mapToInt(size).max().orElseThrow();
    float[][] right = new float[lists.size()][width];
    float[][] padding = new float[lists.size()][width];
    int[] cells = new int[lists.size() * width];
    int answer = 0;
    for (int i = 0; i < lists.size(); i++) {
      int count = size.applyAsInt(lists.get(i));
      for (int j = 0; j < count; j++) {
        cells[i * width + j] = answer++;
      }
      for (int j : rightAnswers.apply(lists.get(i))) {
        right[i][j] = 1;
      }
      Arrays.fill(padding[i], count, width, IMPOSSIBLE);
    }
    return feed.matrix("right", List.of(right))
        .matrix("padding", List.of(padding))
        .indices("cells", Arrays.stream(cells));
  }

  /** Takes the scores of all answers, as one column. */
  static NDArray loss(DjlOps ops, NDArray scores) {
    NDArray right = ops.input("right");
    return ops.choiceLoss(
        ops.gather(scores, ops.indices("cells"))
            .reshape(right.getShape())
            .add(ops.input("padding")),
        right);
  }
}
