package org.framesense.benchmark;

import java.util.Locale;

/** Times work, and prints each measure as a row of a Markdown table. */
final class Results {
  interface Work {
    void run() throws Exception;
  }

  Results() {
    System.out.println("| Measure | Framesense | Against | Ratio | Aim |\n|---|---|---|---|---|");
  }

  /** The best of some rounds, so that the first serves to warm up. */
  static double bestSeconds(int rounds, Work work) throws Exception {
    long best = Long.MAX_VALUE;
    for (int round = 0; round < rounds; round++) {
      long start = System.nanoTime();
      work.run();
      best = Math.min(best, System.nanoTime() - start);
    }
    return best / 1e9;
  }

  void add(String measure, double ours, double against, String aim) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %,.0f | %,.0f | %.2f | %s |%n",
        measure,
        ours,
        against,
        ours / against,
        aim);
  }
}
