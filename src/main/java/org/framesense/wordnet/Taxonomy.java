package org.framesense.wordnet;

import java.nio.IntBuffer;
import org.framesense.store.Search;

/**
 * The hypernym hierarchies of nouns and verbs, laid out so that comparing two synsets is a merge.
 */
final class Taxonomy {
  static final int DISTANCE_BITS = 8;
  private static final int DISTANCE_MASK = (1 << DISTANCE_BITS) - 1;

  /** For each synset, ascending: an ancestor (itself too) above the fewest steps up to it. */
  private static final int[] ANCESTORS = array(Tables.FILE.ints("ancestors"));

  private static final int[] ENDS = array(Tables.FILE.ints("ancestors.ends"));

  /** The nodes on the shortest path from the root, both ends counted. */
  private static final int[] DEPTHS = array(Tables.FILE.ints("depths"));

  /** Minus the log of the synset's probability in SemCor; 0 for one that is never seen. */
  private static final float[] INFORMATION = new float[ENDS.length];

  private static final IntBuffer ROOT_COUNTS = Tables.FILE.ints("rootCounts");
  private static final int FIRST_VERB =
      Search.first(ENDS.length, index -> new Synset(index).pos() != Pos.NOUN);

  static {
    Tables.FILE.floats("information").get(INFORMATION);
  }

  private Taxonomy() {}

  private static int[] array(IntBuffer values) {
    int[] array = new int[values.limit()];
    values.get(array);
    return array;
  }

  static double similarity(Similarity measure, int a, int b) {
    if (a >= ENDS.length || b >= ENDS.length || (a < FIRST_VERB) != (b < FIRST_VERB)) {
      return 0;
    }
    // The root is an ancestor of both, at depth 1 and without information.
    int shortest = DEPTHS[a] + DEPTHS[b] - 2;
    int deepest = 1;
    int belowDeepest = shortest;
    float shared = 0;
    int i = a == 0 ? 0 : ENDS[a - 1];
    int j = b == 0 ? 0 : ENDS[b - 1];
    while (i < ENDS[a] && j < ENDS[b]) {
      int left = ANCESTORS[i] >> DISTANCE_BITS;
      int right = ANCESTORS[j] >> DISTANCE_BITS;
      if (left == right) {
        int steps = (ANCESTORS[i] & DISTANCE_MASK) + (ANCESTORS[j] & DISTANCE_MASK);
        shortest = Math.min(shortest, steps);
        shared = INFORMATION[left] > shared ? INFORMATION[left] : shared;
        // Only an ancestor on a shortest way can be deeper than the synset itself.
        if (steps == 0
            || (belowDeepest > 0
                && (DEPTHS[left] > deepest || (DEPTHS[left] == deepest && steps < belowDeepest)))) {
          deepest = DEPTHS[left];
          belowDeepest = steps;
        }
      }
      i += left <= right ? 1 : 0;
      j += right <= left ? 1 : 0;
    }
    double both = (double) INFORMATION[a] + INFORMATION[b];
    boolean seen = isSeen(a) && isSeen(b);
    return switch (measure) {
      case PATH -> 1.0 / (shortest + 1);
      case WUP -> 2.0 * deepest / (2 * deepest + belowDeepest);
      case LIN -> seen && both > 0 ? 2 * shared / both : 0;
      case JCN ->
          seen ? 1 / distance(both - 2 * shared, ROOT_COUNTS.get(a < FIRST_VERB ? 0 : 1)) : 0;
    };
  }

  /** Only "entity" is seen and yet has no information. */
  private static boolean isSeen(int synset) {
    return INFORMATION[synset] > 0 || synset == 0;
  }

  /** WordNet::Similarity's stand-in for 0: the information in a hundredth of an observation. */
  private static double distance(double unshared, int rootCount) {
    return unshared > 0 ? unshared : -Math.log((rootCount - 0.01) / rootCount);
  }
}
