package org.framesense.preference;

import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.framesense.wordnet.Synset;

/** Step 4 of the paper: cuts the hyponymy tree of a role's fillers at one level. */
final class Generaliser {
  private static final double LARGE_NODE = 0.1;
  private static final double COVERED = 0.6;

  /** Shares such as 3 of 30 must count as a tenth in spite of rounding. */
  private static final double TOLERANCE = 1e-9;

  private final Map<Synset, List<Synset>> paths = new HashMap<>();
  private final Set<Synset> vague;

  private Generaliser(Set<Synset> vague) {
    this.vague = vague;
  }

  static Generaliser published() {
    return new Generaliser(Set.of());
  }

  /**
   * Person lies higher in WordNet than animal or artifact, so a cut that has it would lump those
   * together as "whole". This one goes on down through such nodes.
   */
  static Generaliser specific() {
    return new Generaliser(
        Stream.of("00015388-n", "07950920-n", "00023271-n", "00007846-n")
            .flatMap(id -> Synset.of(id).ancestors().stream().skip(1))
            .collect(toSet()));
  }

  /**
   * The synsets of the most specific level at which the nodes with a tenth of the fillers each hold
   * six tenths together, by falling count. A filler above that level stays as it is.
   */
  List<Preference> cut(Map<Synset, Double> fillers) {
    double total = fillers.values().stream().mapToDouble(count -> count).sum();
    int level =
        fillers.keySet().stream().mapToInt(filler -> path(filler).size() - 1).max().orElse(0);
    while (level > 0 && !covers(fillers, level, total)) {
      level--;
    }
    return atLevel(fillers, level, vague).entrySet().stream()
        .map(node -> new Preference(node.getKey(), node.getValue(), node.getValue() / total))
        .sorted(Comparator.comparingDouble(preference -> -preference.count()))
        .toList();
  }

  private boolean covers(Map<Synset, Double> fillers, int level, double total) {
    return atLevel(fillers, level, Set.of()).entrySet().stream()
            .filter(node -> path(node.getKey()).size() - 1 == level)
            .mapToDouble(node -> node.getValue() / total + TOLERANCE)
            .filter(share -> share >= LARGE_NODE)
            .sum()
        >= COVERED;
  }

  private Map<Synset, Double> atLevel(Map<Synset, Double> fillers, int level, Set<Synset> passed) {
    Map<Synset, Double> nodes = new TreeMap<>();
    fillers.forEach(
        (filler, count) ->
            nodes.merge(
                path(filler).stream()
                    .skip(level)
                    .filter(node -> !passed.contains(node))
                    .findFirst()
                    .orElse(filler),
                count,
                Double::sum));
    return nodes;
  }

  /** The shortest path from the root to the synset. */
  private List<Synset> path(Synset synset) {
    List<Synset> path = paths.get(synset);
    if (path == null) {
      List<Synset> above =
          synset.hypernyms().stream()
              .map(this::path)
              .min(Comparator.comparingInt(List::size))
              .orElse(List.of());
      path = Stream.concat(above.stream(), Stream.of(synset)).toList();
      paths.put(synset, path);
    }
    return path;
  }
}
