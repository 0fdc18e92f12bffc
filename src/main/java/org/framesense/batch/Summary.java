package org.framesense.batch;

import org.framesense.store.Counts;

/** What became of a job's documents. Each one that was read was written, failed or was skipped. */
public final class Summary {
  int written;
  int failed;
  int skipped;

  /** Faults in documents that were still written, and in the job itself. */
  int otherFaults;

  private final Counts<String> counts = new Counts<>();

  void count(Outcome outcome) {
    outcome.counts().forEach(counts::add);
  }

  /** Over the documents that were written or skipped. */
  public Counts<String> counts() {
    return counts;
  }

  public int read() {
    return written + failed + skipped;
  }

  public boolean isClean() {
    return failed == 0 && otherFaults == 0;
  }

  @Override
  public String toString() {
    return read()
        + " read = "
        + written
        + " written + "
        + failed
        + " failed + "
        + skipped
        + " skipped";
  }
}
