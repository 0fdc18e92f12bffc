package org.framesense.format.writer;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleToLongFunction;
import java.util.stream.IntStream;
import org.framesense.store.Tally;
import org.framesense.store.XmlCursor;

/** Draws precision against recall, a chart for each run and a curve for each method. */
public final class CurvePage {
  private static final int SIZE = 300;
  private static final int MARGIN = 46;

  /** Each curve starts at the parser's own scores. */
  public record Chart(String title, Map<String, List<Tally>> curves) {}

  private CurvePage() {}

  public static String of(List<Chart> charts) {
    List<String> methods =
        charts.stream()
            .flatMap(chart -> chart.curves().keySet().stream())
            .distinct()
            .sorted()
            .toList();
    return HtmlWriter.start("Validation: precision and recall", "")
        + "<main><h1>Validation: precision and recall</h1>\n<p>Each curve starts at the parser alone (the dot) and follows one method as its threshold rises.</p>\n<p class=\"legend\">"
        + methods.stream()
            .map(
                method ->
                    "<span class=\"series s"
                        + methods.indexOf(method)
                        + "\">"
                        + XmlCursor.escape(method)
                        + "</span>")
            .collect(joining(" "))
        + "</p>\n<div class=\"charts\">\n"
        + charts.stream().map(chart -> figure(chart, methods)).collect(joining())
        + "</div></main>\n";
  }

  private static String figure(Chart chart, List<String> methods) {
    List<Tally> points =
        chart.curves().values().stream()
            .flatMap(List::stream)
            .filter(point -> point.recall() > 0)
            .toList();
    int lowest =
        (int) Math.min(9, 10 * points.stream().mapToDouble(Tally::precision).min().orElse(0));
    int widest =
        1 + (int) Math.min(9, 10 * points.stream().mapToDouble(Tally::recall).max().orElse(0));
    DoubleToLongFunction x = recall -> Math.round(MARGIN + SIZE * 10 * recall / widest);
    DoubleToLongFunction y =
        precision -> Math.round(10 + SIZE * 10 * (1 - precision) / (10 - lowest));
    StringBuilder svg = new StringBuilder();
    IntStream.rangeClosed(0, widest)
        .forEach(
            tenth ->
                svg.append(
                    format(
                        "<path class='grid' d='M%1$d 10v%2$d'/><text x='%1$d' y='%3$d'>%4$d</text>",
                        x.applyAsLong(tenth / 10.0), SIZE, SIZE + 26, 10 * tenth)));
    IntStream.rangeClosed(lowest, 10)
        .forEach(
            tenth ->
                svg.append(
                    format(
                        "<path class='grid' d='M%1$d %2$dh%3$d'/><text x='32' y='%2$d' dy='4'>%4$d</text>",
                        MARGIN, y.applyAsLong(tenth / 10.0), SIZE, 10 * tenth)));
    chart
        .curves()
        .forEach(
            (method, curve) ->
                svg.append(
                    format(
                        "<polyline class='s%d' points='%s'><title>%s</title></polyline>",
                        methods.indexOf(method),
                        curve.stream()
                            .filter(points::contains)
                            .map(
                                point ->
                                    x.applyAsLong(point.recall())
                                        + ","
                                        + y.applyAsLong(point.precision()))
                            .collect(joining(" ")),
                        XmlCursor.escape(method))));
    points.stream()
        .limit(1)
        .forEach(
            alone ->
                svg.append(
                    format(
                        "<circle r='4' cx='%d' cy='%d'/>",
                        x.applyAsLong(alone.recall()), y.applyAsLong(alone.precision()))));
    return format(
        "<figure><figcaption>%1$s</figcaption><svg role='img' aria-label='%1$s' viewBox='0 0 365 350'>%2$s<text x='196' y='345'>Recall (%%)</text><text transform='translate(12 160) rotate(-90)'>Precision (%%)</text></svg></figure>\n",
        XmlCursor.escape(chart.title()).replace("'", "&apos;"), svg);
  }

  private static String format(String template, Object... values) {
    return String.format(Locale.ROOT, template, values);
  }
}
