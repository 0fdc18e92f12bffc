package org.framesense.store;

import java.util.function.IntPredicate;

/** Binary search over anything numbered. */
public final class Search {
  private Search() {}

  /** The first index that passes a test which all later ones pass too; the size if none does. */
  public static int first(int size, IntPredicate test) {
    int low = 0;
    int high = size;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (test.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
