package org.framesense.wordnet;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.framesense.store.Counts;
import org.framesense.store.ModelWriter;
import org.framesense.store.Numbering;

/** Works out the sections of {@link Taxonomy} while the build compiles WordNet. */
final class TaxonomyCompiler {
  private final List<int[]> hypernyms;
  private final long[] counts;
  private final int[] rootCounts = new int[2];

  private TaxonomyCompiler(List<int[]> hypernyms) {
    this.hypernyms = hypernyms;
    counts = new long[hypernyms.size()];
  }

  /** Takes the nouns, then the verbs: the hypernyms and the tag count of each. */
  static void write(ModelWriter out, List<int[]> hypernyms, int[] tagCounts, int firstVerb) {
    TaxonomyCompiler compiler = new TaxonomyCompiler(hypernyms);
    List<List<int[]>> paths =
        IntStream.range(0, hypernyms.size())
            .mapToObj(synset -> compiler.paths(synset, new HashSet<>()))
            .toList();
    int[] depths =
        paths.stream()
            .mapToInt(own -> 1 + own.stream().mapToInt(path -> path.length).min().orElseThrow())
            .toArray();
    for (int synset = 0; synset < depths.length; synset++) {
      compiler.count(synset, tagCounts[synset], synset < firstVerb ? 0 : 1, new HashSet<>());
    }
    float[] information = new float[depths.length];
    for (int synset = 0; synset < depths.length; synset++) {
      long count = compiler.counts[synset];
      information[synset] =
          count == 0
              ? 0
              : (float) Math.log((double) compiler.rootCounts[synset < firstVerb ? 0 : 1] / count);
    }
    writePaths(out, paths);
    out.ints("depths", depths);
    out.floats("information", information);
    out.ints("rootCounts", compiler.rootCounts);
  }

  /** The paths from the top down to the synset. A cycle is entered at its first member. */
  private List<int[]> paths(int synset, Set<Integer> below) {
    below.add(synset);
    List<int[]> paths =
        Arrays.stream(hypernyms.get(synset))
            .filter(
                parent ->
                    !below.contains(parent)
                        && !(parent > synset && ArrayUtils.contains(hypernyms.get(parent), synset)))
            .boxed()
            .flatMap(parent -> paths(parent, below).stream())
            .map(path -> ArrayUtils.add(path, synset))
            .toList();
    below.remove(synset);
    return paths.isEmpty() ? List.of(new int[] {synset}) : paths;
  }

  /**
   * A turn is the child's number among its siblings, in Elias's gamma code. Large families get low
   * numbers, which keeps every path within a long.
   */
  private static void writePaths(ModelWriter out, List<List<int[]>> paths) {
    List<int[]> all = paths.stream().flatMap(List::stream).toList();
    Map<Integer, Numbering<Integer>> children = new HashMap<>();
    Counts<Integer> sizes = Counts.of(all.stream().flatMapToInt(Arrays::stream).boxed());
    all.stream()
        .sorted(Comparator.comparingInt(path -> -sizes.get(path[path.length - 1])))
        .forEachOrdered(
            path ->
                children
                    .computeIfAbsent(
                        path.length < 2 ? -1 : path[path.length - 2], unused -> new Numbering<>())
                    .of(path[path.length - 1]));
    ByteBuffer codes =
        ByteBuffer.allocate(3 * Long.BYTES * all.size()).order(ByteOrder.LITTLE_ENDIAN);
    long start = 0;
    for (int[] path : all) {
      long code = 0;
      long ends = 0;
      int free = Long.SIZE - 1;
      for (int i = 0; i < path.length; i++) {
        long turn = 1L + requireNonNull(children.get(i == 0 ? -1 : path[i - 1])).of(path[i]);
        free -= 2 * (Long.SIZE - Long.numberOfLeadingZeros(turn)) - 1;
        code |= turn << free;
        ends |= 1L << free;
      }
      if (free < 0) {
        throw new IllegalStateException("a path does not fit its code");
      }
      codes.putLong(start).putLong(code).putLong(ends);
      start += path.length;
    }
    int[] firstPaths = new int[paths.size() + 1];
    IntStream.range(0, paths.size())
        .forEach(
            synset -> firstPaths[synset + 1] = firstPaths[synset] + 3 * paths.get(synset).size());
    out.ints("paths", all.stream().flatMapToInt(Arrays::stream));
    out.bytes("pathCodes", codes.flip());
    out.ints("firstPaths", firstPaths);
  }

  /** Once for each path, as WordNet::Similarity does. Two verbs of WordNet 3.0 form a cycle. */
  private void count(int synset, int times, int root, Set<Integer> path) {
    if (times == 0 || !path.add(synset)) {
      return;
    }
    counts[synset] += times;
    rootCounts[root] += hypernyms.get(synset).length == 0 ? times : 0;
    for (int parent : hypernyms.get(synset)) {
      count(parent, times, root, path);
    }
    path.remove(synset);
  }
}
