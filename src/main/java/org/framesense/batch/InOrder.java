package org.framesense.batch;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Semaphore;

/** Runs steps in the order in which their places were reserved, whichever thread finishes first. */
final class InOrder {
  private final Semaphore free;
  private final Map<Long, Runnable> ready = new HashMap<>();
  private long reserved;
  private long done;

  /** At most that many places wait at a time, which bounds memory. */
  InOrder(int places) {
    free = new Semaphore(places);
  }

  /** For one thread only. */
  long reserve() {
    free.acquireUninterruptibly();
    return reserved++;
  }

  /** The step must not throw. */
  synchronized void complete(long place, Runnable step) {
    ready.put(place, step);
    for (Runnable next = ready.remove(done); next != null; next = ready.remove(done)) {
      next.run();
      done++;
      free.release();
    }
  }

  synchronized boolean isIdle() {
    return done == reserved;
  }
}
