package org.framesense.validation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.framesense.role.RoleScore;
import org.framesense.store.Tally;
import org.framesense.text.RoleLabel;
import org.framesense.text.Sentence;

/** What becomes of a parser's scores as the threshold of one method rises. */
record Sweep(List<Point> points) {
  private static final int STEPS = 40;

  record Point(double threshold, Tally tally) {}

  /**
   * The thresholds are quantiles of the labels' scores, since the measures have different ranges.
   */
  static Sweep of(List<Sentence> judged, RoleScore score) {
    double[] scores =
        judged.stream()
            .flatMap(sentence -> sentence.frames().stream())
            .flatMap(frame -> frame.roles().stream())
            .flatMap(role -> Stream.ofNullable(requireNonNull(role.verdict()).score()))
            .mapToDouble(value -> value)
            .sorted()
            .toArray();
    DoubleStream quantiles =
        IntStream.range(0, scores.length == 0 ? 0 : STEPS)
            .mapToDouble(step -> scores[step * scores.length / STEPS]);
    return new Sweep(
        DoubleStream.concat(DoubleStream.of(0), quantiles)
            .distinct()
            .mapToObj(threshold -> new Point(threshold, score.roles(at(judged, threshold))))
            .toList());
  }

  private static List<Sentence> at(List<Sentence> judged, double threshold) {
    return judged.stream()
        .map(
            sentence ->
                sentence.withFrames(
                    sentence.frames().stream()
                        .map(
                            frame ->
                                frame.withRoles(
                                    frame.roles().stream()
                                        .filter(
                                            role ->
                                                requireNonNullElse(
                                                        requireNonNull(role.verdict()).score(),
                                                        threshold)
                                                    >= threshold)
                                        .map(role -> new RoleLabel(role.span(), role.role()))
                                        .toList()))
                        .toList()))
        .toList();
  }

  /** The point of the best precision among those that pass the test, which the first must. */
  Point mostPrecise(Predicate<Tally> allowed) {
    return points.stream()
        .filter(point -> allowed.test(point.tally()))
        .max(Comparator.comparingDouble(point -> point.tally().precision()))
        .orElseThrow();
  }
}
