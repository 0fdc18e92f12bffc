package org.framesense.wordnet;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import org.framesense.store.ModelWriter;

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
    List<int[]> ancestors = new ArrayList<>();
    int[] depths = new int[hypernyms.size()];
    for (int synset = 0; synset < depths.length; synset++) {
      Map<Integer, Integer> steps = compiler.stepsUp(synset);
      ancestors.add(
          steps.entrySet().stream()
              .mapToInt(step -> step.getKey() << Taxonomy.DISTANCE_BITS | step.getValue())
              .toArray());
      depths[synset] =
          2
              + steps.entrySet().stream()
                  .filter(step -> hypernyms.get(step.getKey()).length == 0)
                  .mapToInt(Map.Entry::getValue)
                  .min()
                  .orElse(0);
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
    out.intLists("ancestors", ancestors);
    out.ints("depths", depths);
    out.floats("information", information);
    out.ints("rootCounts", compiler.rootCounts);
  }

  private Map<Integer, Integer> stepsUp(int synset) {
    Map<Integer, Integer> steps = new TreeMap<>(Map.of(synset, 0));
    for (Queue<Integer> open = new ArrayDeque<>(List.of(synset)); !open.isEmpty(); ) {
      int child = open.remove();
      for (int parent : hypernyms.get(child)) {
        if (steps.putIfAbsent(parent, requireNonNull(steps.get(child)) + 1) == null) {
          open.add(parent);
        }
      }
    }
    return steps;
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
