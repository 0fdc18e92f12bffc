package org.framesense.mapnet.paper;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.framesense.framenet.FrameDefinition;
import org.framesense.framenet.LexicalUnit;
import org.framesense.mapnet.ForeignWordnet;
import org.framesense.mapnet.GoldMapping;
import org.framesense.mapnet.Mapping;
import org.framesense.mapnet.Pair;
import org.framesense.store.InputException;
import org.framesense.store.Report;
import org.framesense.store.Source;
import org.framesense.store.Tally;
import org.framesense.store.TrainedModel;
import org.framesense.store.Workbench;
import org.framesense.wordnet.Synset;

/** Trains and evaluates the published classifier. */
public final class PaperMethod {
  private static final int SPLITS = 10;
  private static final double TRAINING_SHARE = 0.7;
  private static final List<FeatureGroup> ALL = List.of(FeatureGroup.values());

  private record Labelled(Map<FeatureGroup, double[]> features, boolean accepted) {
    double[] row(List<FeatureGroup> groups) {
      return groups.stream()
          .flatMapToDouble(group -> Arrays.stream(requireNonNull(features.get(group))))
          .toArray();
    }
  }

  private record Variant(String name, List<FeatureGroup> groups, int degree, String published) {}

  private static final Variant LINEAR = new Variant("All, linear kernel", ALL, 1, "76.1 61.3 67.9");
  private static final Variant QUADRATIC =
      new Variant("All, polynomial degree 2", ALL, 2, "79.4 56.9 66.3");
  private static final List<Variant> VARIANTS =
      List.of(
          new Variant(
              "Stem overlap alone", List.of(FeatureGroup.STEM_OVERLAP), 2, "67.9 48.7 56.7"),
          new Variant(
              "Prevalent domain and synset alone",
              List.of(FeatureGroup.PREVALENCE),
              2,
              "75.6 43.4 55.1"),
          new Variant(
              "Overlaps alone",
              List.of(FeatureGroup.SIMPLE_OVERLAP, FeatureGroup.EXTENDED_OVERLAP),
              2,
              "71.7 38.8 50.4"),
          LINEAR,
          QUADRATIC,
          new Variant("All, polynomial degree 3", ALL, 3, ""),
          new Variant("All, polynomial degree 4", ALL, 4, ""));

  private final Workbench bench;
  private final List<FrameDefinition> frames;
  private final PairFeatures features;
  private final List<Labelled> pairs;

  public PaperMethod(
      Workbench bench, List<FrameDefinition> frames, PairFeatures features, Path goldFile) {
    this.bench = bench;
    this.frames = frames;
    this.features = features;
    GoldMapping gold = new GoldMapping(goldFile, frames);
    pairs =
        gold.units().stream()
            .flatMap(
                unit ->
                    Pair.candidates(unit.name()).stream()
                        .map(
                            sense ->
                                labelled(
                                    unit, sense.synset(), gold.of(unit).contains(sense.synset()))))
            .toList();
    if (pairs.stream().map(Labelled::accepted).distinct().count() < 2) {
      throw new InputException(
          goldFile, "needs both right and wrong senses among its units' candidates");
    }
  }

  private Labelled labelled(LexicalUnit unit, Synset synset, boolean accepted) {
    return new Labelled(
        ALL.stream()
            .collect(Collectors.toMap(group -> group, group -> features.of(group, unit, synset))),
        accepted);
  }

  private static Svm fit(List<Labelled> training, Variant variant) {
    return new Svm(
        training.stream().map(pair -> pair.row(variant.groups())).toList(),
        training.stream().map(Labelled::accepted).toList(),
        variant.degree());
  }

  /**
   * Maps all of FrameNet with degree 2, as the paper did. A score is the logistic of the margin.
   */
  public TrainedModel train() {
    Svm svm = fit(pairs, QUADRATIC);
    List<LexicalUnit> units = frames.stream().flatMap(frame -> frame.units().stream()).toList();
    List<Pair> mapped =
        units.stream()
            .flatMap(
                unit ->
                    Pair.candidates(unit.name()).stream()
                        .map(
                            sense ->
                                new Pair(
                                    unit.frame(),
                                    unit.name(),
                                    sense.synset(),
                                    1
                                        / (1
                                            + Math.exp(
                                                -2
                                                    * svm.margin(
                                                        labelled(unit, sense.synset(), false)
                                                            .row(ALL)))))))
            .toList();
    return Mapping.of(
        units,
        mapped,
        ForeignWordnet.of("it", bench.data()),
        bench
            .card(Mapping.NAME)
            .with("method", "paper")
            .withSources(
                Source.FRAMENET, Source.WORDNET, Source.MAPPING_GOLD, Source.DOMAINS, Source.OMW)
            .with("cross-lingual feature", hasParallelism() ? "used" : "none"));
  }

  private boolean hasParallelism() {
    return pairs.stream().anyMatch(pair -> pair.row(List.of(FeatureGroup.CROSS_LINGUAL))[0] > 0);
  }

  /** The paper's table, over ten stratified 70/30 splits. */
  public Report evaluate() {
    Map<Variant, Tally> tallies = new LinkedHashMap<>();
    VARIANTS.forEach(variant -> tallies.put(variant, new Tally()));
    Random random = new Random(bench.seed());
    for (int split = 0; split < SPLITS; split++) {
      List<Labelled> training = new ArrayList<>();
      List<Labelled> test = new ArrayList<>();
      for (List<Labelled> stratum :
          pairs.stream()
              .collect(
                  Collectors.partitioningBy(
                      Labelled::accepted, Collectors.toCollection(ArrayList::new)))
              .values()) {
        Collections.shuffle(stratum, random);
        int cut = (int) Math.round(TRAINING_SHARE * stratum.size());
        training.addAll(stratum.subList(0, cut));
        test.addAll(stratum.subList(cut, stratum.size()));
      }
      tallies.forEach(
          (variant, tally) -> {
            Svm svm = fit(training, variant);
            test.forEach(
                pair -> tally.add(svm.margin(pair.row(variant.groups())) > 0, pair.accepted()));
          });
      bench.progress("split %d of %d", split + 1, SPLITS);
    }
    Report report =
        new Report(
            String.format(
                Locale.ROOT,
                "The paper's method on %d pairs, %.0f%% right ones, %s the cross-lingual feature.\nThe gold differs from the paper's 2,158 pairs (32%% right), which are not available.",
                pairs.size(),
                100.0 * pairs.stream().filter(Labelled::accepted).count() / pairs.size(),
                hasParallelism() ? "with" : "without"),
            "System",
            "P",
            "R",
            "F1",
            "Published P, R, F1");
    row(
        report,
        "Threshold at degree 2's precision",
        threshold(tally -> tally.precision() - requireNonNull(tallies.get(QUADRATIC)).precision()),
        "78.9 21.4 33.7");
    row(
        report,
        "Threshold at the linear kernel's recall",
        threshold(tally -> tally.recall() - requireNonNull(tallies.get(LINEAR)).recall()),
        "68.0 66.2 67.1");
    tallies.forEach((variant, tally) -> row(report, variant.name(), tally, variant.published()));
    return report;
  }

  private static void row(Report report, String name, Tally tally, String published) {
    report.row(name, tally.precision(), tally.recall(), tally.f1(), published);
  }

  /**
   * The threshold on the sum of the features that leaves the smallest difference; of equals, the
   * lowest.
   */
  private Tally threshold(ToDoubleFunction<Tally> difference) {
    double[] sums =
        pairs.stream().mapToDouble(pair -> Arrays.stream(pair.row(ALL)).sum()).toArray();
    return Arrays.stream(sums)
        .map(sum -> Math.floor(100 * sum) / 100)
        .distinct()
        .sorted()
        .mapToObj(
            least -> {
              Tally tally = new Tally();
              IntStream.range(0, sums.length)
                  .forEach(i -> tally.add(sums[i] >= least, pairs.get(i).accepted()));
              return tally;
            })
        .min(Comparator.comparingDouble(tally -> Math.abs(difference.applyAsDouble(tally))))
        .orElseThrow();
  }
}
