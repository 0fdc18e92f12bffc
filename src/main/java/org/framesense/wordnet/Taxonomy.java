package org.framesense.wordnet;

import java.nio.IntBuffer;
import org.framesense.store.Search;

/**
 * The hypernym hierarchies of nouns and verbs, laid out so that comparing two synsets is finding
 * where their paths from the root part.
 */
final class Taxonomy {
  /** Every path from below the root down to a synset, end to end. */
  private static final int[] NODES = array(Tables.FILE.ints("paths"));

  /**
   * For each path, three numbers: where its nodes start; a code of the turns that it takes, from
   * the second highest bit down; and a bit at the last place of each turn.
   */
  private static final long[] PATHS = new long[Tables.FILE.bytes("pathCodes").limit() / Long.BYTES];

  /**
   * For each synset, where its paths start in {@link #PATHS}; and after the last, where they end.
   */
  private static final int[] FIRST_PATH = array(Tables.FILE.ints("firstPaths"));

  /** The nodes on the shortest path from the root, both ends counted. */
  private static final int[] DEPTHS = array(Tables.FILE.ints("depths"));

  /** Minus the log of the synset's probability in SemCor; 0 for one that is never seen. */
  private static final float[] INFORMATION = new float[DEPTHS.length];

  private static final IntBuffer ROOT_COUNTS = Tables.FILE.ints("rootCounts");
  private static final int FIRST_VERB =
      Search.first(DEPTHS.length, index -> new Synset(index).pos() != Pos.NOUN);

  static {
    Tables.FILE.floats("information").get(INFORMATION);
    Tables.FILE.bytes("pathCodes").asLongBuffer().get(PATHS);
  }

  private Taxonomy() {}

  private static int[] array(IntBuffer values) {
    int[] array = new int[values.limit()];
    values.get(array);
    return array;
  }

  static double similarity(Similarity measure, int a, int b) {
    if (a >= DEPTHS.length || b >= DEPTHS.length || (a < FIRST_VERB) != (b < FIRST_VERB)) {
      return 0;
    }
    if (measure == Similarity.LIN || measure == Similarity.JCN) {
      return isSeen(a) && isSeen(b) ? byInformation(measure, a, b) : 0;
    }
    return a == b ? 1 : measure == Similarity.PATH ? byPath(a, b) : byDepth(a, b);
  }

  /** How many nodes below the root two paths have in common. */
  private static int common(int path, int other) {
    long differing =
        ~0L
            >>> 1
            >>> Math.max(0, Long.numberOfLeadingZeros(PATHS[path + 1] ^ PATHS[other + 1]) - 1);
    return Long.bitCount(PATHS[path + 2] & PATHS[other + 2] & ~differing);
  }

  private static int length(int path) {
    return Long.bitCount(PATHS[path + 2]);
  }

  private static double byPath(int a, int b) {
    int shortest = Integer.MAX_VALUE;
    for (int i = FIRST_PATH[a]; i < FIRST_PATH[a + 1]; i += 3) {
      for (int j = FIRST_PATH[b]; j < FIRST_PATH[b + 1]; j += 3) {
        shortest = Math.min(shortest, length(i) + length(j) - 2 * common(i, j));
      }
    }
    return 1.0 / (shortest + 1);
  }

  private static double byDepth(int a, int b) {
    int deepest = 1;
    int steps = DEPTHS[a] + DEPTHS[b] - 2;
    for (int i = FIRST_PATH[a]; i < FIRST_PATH[a + 1]; i += 3) {
      for (int j = FIRST_PATH[b]; j < FIRST_PATH[b + 1]; j += 3) {
        // A node with a shorter way to the root can be less deep than one above it.
        for (int above = common(i, j); above >= Math.max(1, deepest - 1); above--) {
          int depth = DEPTHS[NODES[(int) PATHS[i] + above - 1]];
          int through = length(i) + length(j) - 2 * above;
          if (depth > deepest || (depth == deepest && through < steps)) {
            deepest = depth;
            steps = through;
          }
        }
      }
    }
    return 2.0 * deepest / (2 * deepest + steps);
  }

  private static double byInformation(Similarity measure, int a, int b) {
    float shared = 0;
    for (int i = FIRST_PATH[a]; i < FIRST_PATH[a + 1]; i += 3) {
      for (int j = FIRST_PATH[b]; j < FIRST_PATH[b + 1]; j += 3) {
        int above = common(i, j);
        shared = Math.max(shared, above == 0 ? 0 : INFORMATION[NODES[(int) PATHS[i] + above - 1]]);
      }
    }
    double both = (double) INFORMATION[a] + INFORMATION[b];
    return measure == Similarity.JCN
        ? 1 / distance(both - 2 * shared, ROOT_COUNTS.get(a < FIRST_VERB ? 0 : 1))
        : both > 0 ? 2 * shared / both : 0;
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
