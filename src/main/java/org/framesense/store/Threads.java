package org.framesense.store;

import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Function;

/** Spreads work on a list over some threads. The results keep their order. */
public record Threads(int count) {
  public static final Threads ONE = new Threads(1);

  public <T, R> List<R> map(List<T> items, Function<T, R> work) {
    if (count <= 1 || items.size() < 2) {
      return items.stream().map(work).toList();
    }
    ForkJoinPool pool = new ForkJoinPool(count);
    try {
      List<ForkJoinTask<List<R>>> tasks =
          Batches.of(items, 1 + items.size() / (64 * count)).stream()
              .map(some -> pool.submit(() -> some.stream().map(work).toList()))
              .toList();
      return tasks.stream().flatMap(task -> task.join().stream()).toList();
    } finally {
      pool.shutdownNow();
    }
  }
}
