package org.framesense.store;

import java.util.List;
import java.util.stream.IntStream;

/** Cuts a list into pieces. */
public final class Batches {
  private Batches() {}

  public static <E> List<List<E>> of(List<E> items, int size) {
    return IntStream.range(0, (items.size() + size - 1) / size)
        .mapToObj(i -> items.subList(i * size, Math.min(items.size(), (i + 1) * size)))
        .toList();
  }
}
