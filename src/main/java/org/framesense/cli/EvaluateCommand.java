package org.framesense.cli;

import java.io.PrintWriter;
import java.util.List;
import org.framesense.store.ModelFile;
import org.framesense.store.Report;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Scores a model. */
@Command(name = "evaluate", description = "Print a model's card, and its scores beside the baselines.", footer = "%nExample: framesense evaluate senses")
final class EvaluateCommand implements Runnable {
  @Spec CommandSpec command;
  @Mixin DataOption data;

  @Parameters(paramLabel = "NAME", description = "${COMPLETION-CANDIDATES}")
  Task task;

  @Option(names = "--model", paramLabel = "FILE", description = "Default: the shipped model.")
  @Nullable String model;

  @Override
  public void run() {
    List<Report> reports = task.evaluate(model, data.workbench(1));
    PrintWriter out = command.commandLine().getOut();
    out.println(ModelFile.open(model == null ? ModelFile.shipped(task.toString()) : model, task.toString()).card());
    reports.forEach(report -> out.print("\n" + report));
  }
}
