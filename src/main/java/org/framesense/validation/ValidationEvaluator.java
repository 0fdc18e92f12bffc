package org.framesense.validation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.framesense.format.Cells;
import org.framesense.format.writer.CurvePage;
import org.framesense.framenet.FrameInventory;
import org.framesense.neural.EncodingCache;
import org.framesense.neural.Encodings;
import org.framesense.preference.Preferences;
import org.framesense.preference.TypedText;
import org.framesense.role.RoleScore;
import org.framesense.store.Batches;
import org.framesense.store.Report;
import org.framesense.store.Tally;
import org.framesense.text.Sentence;

/** Scores each method of the {@link Validator} on parsers' runs. */
public final class ValidationEvaluator {
  private static final int SWEEP_ROWS_APART = 8;

  private final List<Report> reports = new ArrayList<>();
  private final List<CurvePage.Chart> charts = new ArrayList<>();

  public ValidationEvaluator(Validator validator, List<ParserRun> runs) {
    for (ParserRun run : runs) {
      try (EncodingCache encodings = EncodingCache.temporary()) {
        evaluate(validator, run, encodings);
      }
    }
  }

  /** For each run the paper's table, and a sweep of the thresholds. */
  public List<Report> reports() {
    return List.copyOf(reports);
  }

  public List<CurvePage.Chart> charts() {
    return List.copyOf(charts);
  }

  private void evaluate(Validator validator, ParserRun run, Encodings encodings) {
    RoleScore score =
        new RoleScore(
            run.gold().stream().flatMap(document -> document.sentences().stream()).toList(),
            FrameInventory.shipped());
    List<Sentence> output = TypedText.of(run.output().stream(), encodings);
    Function<Validator.Settings, List<Sentence>> judged =
        settings ->
            output.stream()
                .map(
                    sentence ->
                        validator.judge(sentence, encodings.encode(sentence.words()), settings))
                .toList();
    Tally alone = score.roles(output);
    Report table =
        new Report(
            "Validation of "
                + run.name()
                + ", "
                + alone.goldCount()
                + " gold labels"
                + (run.inSample()
                    ? "; in-sample for the role model, so the paper's methods only"
                    : ""),
            "Method",
            "P",
            "R",
            "F1");
    Report sweeps =
        new Report("Thresholds on " + run.name(), "Method and threshold", "P", "R", "F1");
    Map<String, List<Tally>> curves = new LinkedHashMap<>();
    table.row("parser alone", alone);
    for (ValidationMethod method : ValidationMethod.values()) {
      if (method != ValidationMethod.LEARNED || !run.inSample()) {
        List<Sentence> sentences = judged.apply(Validator.Settings.of(method));
        table.row(
            method + " " + Cells.decimal(validator.threshold(method), 3), score.roles(sentences));
        List<Sweep.Point> points = Sweep.of(sentences, score).points();
        Batches.of(points.subList(1, points.size()), SWEEP_ROWS_APART).stream()
            .map(some -> some.get(some.size() / 2))
            .forEach(
                point ->
                    sweeps.row(method + " " + Cells.decimal(point.threshold(), 3), point.tally()));
        curves.put(method.toString(), points.stream().map(Sweep.Point::tally).toList());
      }
    }
    if (!run.inSample()) {
      table.row(
          "learned, with repair",
          score.roles(
              judged.apply(
                  new Validator.Settings(
                      ValidationMethod.LEARNED, null, true, Preferences.load(null)))));
    }
    Collections.addAll(reports, table, sweeps);
    charts.add(new CurvePage.Chart(run.name(), curves));
  }
}
