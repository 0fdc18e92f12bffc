package org.framesense.cli;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.uima.UIMAException;
import org.framesense.Pipelines;
import org.framesense.batch.Summary;
import org.framesense.format.Cells;
import org.framesense.io.OutputFormat;
import org.framesense.io.Purpose;
import org.framesense.store.AtomicFile;
import org.framesense.store.Counts;
import org.framesense.text.Document;
import org.framesense.uima.FramesenseAnnotator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The MultiSemCor pipeline. */
@Command(
    name = "tag",
    description = "Add frames to a corpus that has senses: MultiSemCor, NTU-MC or SemCor.",
    sortOptions = false,
    footer = "%nExample: framesense tag multisemcor -o tagged")
final class TagCommand implements Callable<Integer> {
  private static final int FRAMES_SHOWN = 5;

  @Spec CommandSpec command;
  @Mixin BatchOptions batch;

  @Option(names = "--model", paramLabel = "FILE", description = "Use this mapping.")
  @Nullable String model;

  @Option(
      names = "--summary",
      paramLabel = "FILE",
      description = "Write the count of every frame in every language, as TSV.")
  @Nullable Path summaryFile;

  @Override
  public Integer call() throws UIMAException {
    if (summaryFile != null) {
      AtomicFile.checkFree(summaryFile, batch.overwrite);
    }
    Summary summary =
        batch.run(
            Purpose.TAG,
            threads ->
                Pipelines.tagging(
                    model == null
                        ? Map.of()
                        : Map.of(FramesenseAnnotator.PARAM_MODEL_LOCATION, model)),
            Stream.ofNullable(model),
            "",
            () -> List.of(batch.destination(OutputFormat.SOURCE)),
            TagCommand::census);
    summarise(summary.counts());
    return Main.status(summary);
  }

  /** The language for each sentence, and the language and frame for each label. */
  private static Stream<String> census(Document document) {
    return Stream.concat(
        document.sentences().stream().map(unused -> document.language()),
        document.frames().map(frame -> document.language() + " " + frame.frame()));
  }

  private void summarise(Counts<String> counts) {
    List<List<String>> rows =
        new ArrayList<>(
            List.of(
                List.of("LANGUAGE", "SENTENCES", "LABELS", "PER SENTENCE", "FRAMES", "COMMONEST")));
    StringBuilder all = new StringBuilder(Cells.tsv("language", "frame", "labels"));
    List<String> ranked =
        counts
            .atLeast(1)
            .sorted(
                Comparator.<String>comparingInt(key -> -counts.get(key)).thenComparing(key -> key))
            .toList();
    for (String language : ranked.stream().filter(key -> !key.contains(" ")).sorted().toList()) {
      Map<String, Integer> frames = new LinkedHashMap<>();
      ranked.stream()
          .filter(key -> key.startsWith(language + " "))
          .forEach(key -> frames.put(StringUtils.substringAfter(key, ' '), counts.get(key)));
      frames.forEach((frame, count) -> all.append(Cells.tsv(language, frame, count)));
      int labels = frames.values().stream().mapToInt(count -> count).sum();
      rows.add(
          Stream.of(
                  language,
                  counts.get(language),
                  labels,
                  Cells.decimal((double) labels / counts.get(language), 2),
                  frames.size(),
                  frames.entrySet().stream()
                      .limit(FRAMES_SHOWN)
                      .map(frame -> frame.getKey() + " " + frame.getValue())
                      .collect(joining(", ")))
              .map(cell -> Cells.printable(cell.toString()))
              .toList());
    }
    if (rows.size() > 1) {
      command.commandLine().getErr().append(Cells.aligned(rows, "")).flush();
    }
    if (summaryFile != null) {
      AtomicFile.write(summaryFile, file -> Files.writeString(file, all));
    }
  }
}
