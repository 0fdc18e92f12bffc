package org.framesense.mapnet;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static org.framesense.neural.Vectors.logCount;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.framesense.neural.Vectors;
import org.framesense.wordnet.Relation;
import org.framesense.wordnet.Synset;

/**
 * What a first round of decisions says about each pair's neighbours: in its unit, in its frame and
 * in rival frames.
 */
final class Agreement {
  private final Map<Synset, List<Pair>> bySynset;
  private final Map<String, List<Pair>> byUnit;

  Agreement(List<Pair> firstRound) {
    bySynset = firstRound.stream().collect(groupingBy(Pair::synset));
    byUnit = firstRound.stream().collect(groupingBy(Agreement::unit));
  }

  private static String unit(Pair pair) {
    return pair.frame() + " " + pair.unit();
  }

  float[] features(Pair pair) {
    Synset synset = pair.synset();
    DoubleSummaryStatistics others =
        requireNonNull(byUnit.get(unit(pair))).stream()
            .filter(other -> !other.synset().equals(synset))
            .mapToDouble(Pair::probability)
            .summaryStatistics();
    List<Synset> parents = synset.related(Relation.HYPERNYM, Relation.SIMILAR_TO);
    List<List<Synset>> circles =
        List.of(
            List.of(synset),
            parents,
            synset.related(Relation.HYPONYM),
            synset.related(Relation.VERB_GROUP, Relation.CAUSE),
            synset.related(Relation.DERIVATION, Relation.ANTONYM),
            parents.stream()
                .flatMap(parent -> parent.related(Relation.HYPONYM, Relation.SIMILAR_TO).stream())
                .filter(sibling -> !sibling.equals(synset))
                .toList());
    Stream<float[]> support =
        circles.stream()
            .map(
                circle -> {
                  float[] sums = new float[4];
                  circle.stream()
                      .flatMap(kin -> bySynset.getOrDefault(kin, List.of()).stream())
                      .filter(other -> !other.equals(pair))
                      .forEach(
                          other ->
                              sums[
                                      (other.frame().equals(pair.frame()) ? 0 : 2)
                                          + (other.unit().equals(pair.unit()) ? 0 : 1)] +=
                                  (float) (other.probability() * other.probability()));
                  return new float[] {
                    logCount(sums[0]), logCount(sums[1]), logCount(sums[2]), logCount(sums[3])
                  };
                });
    float[] own = {
      (float) pair.probability(), (float) Math.max(0, others.getMax()), logCount(others.getSum())
    };
    return Vectors.concat(Stream.concat(Stream.of(own), support).toArray(float[][]::new));
  }
}
