package org.framesense.cli;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.uima.UIMAException;
import org.framesense.Pipelines;
import org.framesense.batch.Destination;
import org.framesense.batch.StreamDestination;
import org.framesense.batch.Summary;
import org.framesense.io.OutputFormat;
import org.framesense.io.Purpose;
import org.framesense.text.Verdict;
import org.framesense.uima.RoleValidator;
import org.framesense.validation.ValidationMethod;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The validation pipeline. */
@Command(
    name = "validate",
    description = "Return a frame parser's output without the role labels that fail.",
    sortOptions = false,
    footer = "%nExample: framesense validate semafor.jsonl -o valid.jsonl --report labels.tsv")
final class ValidateCommand implements Callable<Integer> {
  @Spec CommandSpec command;
  @Mixin BatchOptions batch;

  @Option(
      names = "--method",
      paramLabel = "NAME",
      description = "${COMPLETION-CANDIDATES}. Default: learned.")
  ValidationMethod method = ValidationMethod.LEARNED;

  @Option(
      names = "--threshold",
      paramLabel = "SCORE",
      description = "Reject a label that scores less. Default: the method's own.")
  @Nullable Float threshold;

  @Option(
      names = "--repair",
      description =
          "Correct a rejected label where the role model is confident of another role or boundary.")
  boolean repair;

  @Option(names = "--mark", description = "Keep the rejected labels, and mark them.")
  boolean mark;

  @Option(
      names = "--report",
      arity = "0..1",
      fallbackValue = "-",
      paramLabel = "FILE",
      description =
          "List every label with its verdict and the reason, as TSV. Without FILE it takes standard output.")
  @Nullable Path report;

  @Option(names = "--model", paramLabel = "FILE", description = "Use this validation model.")
  @Nullable String model;

  @Option(
      names = "--preferences",
      paramLabel = "FILE",
      description = "Score the paper's methods against these preferences.")
  @Nullable String preferences;

  @Override
  public Integer call() throws UIMAException {
    if (threshold != null && !(threshold >= 0)) {
      throw new ParameterException(command.commandLine(), "--threshold must be 0 or more");
    }
    Map<String, Object> parameters =
        new TreeMap<>(
            Map.of(RoleValidator.PARAM_METHOD, method.name(), RoleValidator.PARAM_REPAIR, repair));
    Optional.ofNullable(threshold)
        .ifPresent(value -> parameters.put(RoleValidator.PARAM_THRESHOLD, value));
    Optional.ofNullable(model)
        .ifPresent(value -> parameters.put(RoleValidator.PARAM_MODEL_LOCATION, value));
    Optional.ofNullable(preferences)
        .ifPresent(value -> parameters.put(RoleValidator.PARAM_PREFERENCES_LOCATION, value));
    Summary summary =
        batch.run(
            Purpose.VALIDATE,
            threads -> Pipelines.validation(parameters, threads),
            Stream.of(model, preferences).filter(Objects::nonNull),
            parameters.toString(),
            this::destinations,
            document ->
                document
                    .frames()
                    .flatMap(frame -> frame.roles().stream())
                    .flatMap(role -> Stream.ofNullable(role.verdict()))
                    .map(verdict -> verdict.outcome().toString()));
    if (summary.counts().total() > 0) {
      command
          .commandLine()
          .getErr()
          .println(
              summary.counts().total()
                  + " labels: "
                  + Arrays.stream(Verdict.Outcome.values())
                      .map(outcome -> summary.counts().get(outcome.toString()) + " " + outcome)
                      .collect(joining(", ")));
    }
    return Main.status(summary);
  }

  private List<Destination> destinations() {
    OutputFormat format =
        requireNonNullElse(batch.to, mark ? OutputFormat.MARKED : OutputFormat.SOURCE);
    Path output = batch.output;
    boolean reportOnStream = Path.of("-").equals(report);
    if (output != null
        && report != null
        && output.toAbsolutePath().normalize().equals(report.toAbsolutePath().normalize())) {
      throw new ParameterException(command.commandLine(), "-o and --report name the same file");
    }
    List<Destination> destinations = new ArrayList<>();
    if (report != null) {
      destinations.add(
          reportOnStream
              ? StreamDestination.of(OutputFormat.REPORT, command.commandLine().getOut())
              : StreamDestination.of(OutputFormat.REPORT, report, batch.overwrite));
    }
    if (output != null
        && batch.paths.size() == 1
        && !Files.isDirectory(batch.paths.get(0))
        && !Files.isDirectory(output)) {
      destinations.add(0, StreamDestination.of(format, output, batch.overwrite));
    } else if (output != null || !reportOnStream) {
      destinations.add(0, batch.destination(format));
    }
    return destinations;
  }
}
