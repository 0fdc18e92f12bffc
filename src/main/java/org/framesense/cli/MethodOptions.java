package org.framesense.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.uima.UIMAException;
import org.framesense.mapnet.paper.PaperMethod;
import org.framesense.store.InputException;
import org.framesense.store.Source;
import org.framesense.store.Workbench;
import org.framesense.tc.Extractors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What {@code train} and {@code evaluate} share. */
final class MethodOptions {
  enum Method {
    DEFAULT,
    PAPER
  }

  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Parameters(paramLabel = "NAME", description = "${COMPLETION-CANDIDATES}")
  Task task;

  @Option(
      names = "--method",
      paramLabel = "NAME",
      description = "default, or for the mapping and the preferences paper, the published method.")
  Method method = Method.DEFAULT;

  @Option(
      names = "--gold",
      paramLabel = "FILE",
      description =
          "Your own gold: for the mapping, rows of frame, unit and synsets; for validation, the right labels of --run.")
  @Nullable Path gold;

  @Option(
      names = "--parallel",
      arity = "1..2",
      paramLabel = "FILE",
      description =
          "For the paper's mapping: an English file with frames and its translation, or one XMI file with both.")
  List<Path> parallel = new ArrayList<>();

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "Of that translation. Default: it.")
  String language = "it";

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Default: 1, as for the shipped models.")
  long seed = 1;

  @Mixin DataOption data;

  Workbench bench() {
    return data.workbench(seed);
  }

  /** Whether the published method was asked for, which only the given tasks have. */
  boolean isPaper(Task... possible) {
    if (method == Method.PAPER && !List.of(possible).contains(task)) {
      throw new ParameterException(
          command.commandLine(), "--method paper goes with " + StringUtils.join(possible, " and "));
    }
    return method == Method.PAPER;
  }

  void requireTrainingLibraries() {
    if (Main.class.getResource("/ai/djl/engine/Engine.class") == null) {
      throw new InputException(
          command.name() + " " + task,
          "needs the training libraries, which are not in the jar; run it through the ./framesense launcher");
    }
  }

  Path mappingGold() {
    return gold == null ? bench().data().require(Source.MAPPING_GOLD) : gold;
  }

  PaperMethod paperMapping() throws UIMAException {
    return Extractors.method(bench(), mappingGold(), parallel, language);
  }
}
