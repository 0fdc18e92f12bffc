package org.framesense.cli;

import java.nio.file.Path;
import org.framesense.store.InputException;
import org.framesense.store.TrainedModel;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Rebuilds a model. */
@Command(name = "train", description = "Rebuild a model from the corpora that its card names.", footer = "%nExample: framesense train frames -o frames.fsm")
final class TrainCommand implements Runnable {
  @Spec CommandSpec command;
  @Mixin DataOption data;

  @Parameters(paramLabel = "NAME", description = "${COMPLETION-CANDIDATES}")
  Task task;

  @Option(names = {"-o", "--output"}, paramLabel = "FILE", description = "Default: NAME.fsm in this folder.")
  @Nullable Path output;

  @Option(names = "--seed", paramLabel = "N", description = "Default: 1, as for the shipped models.")
  long seed = 1;

  @Override
  public void run() {
    if (Main.class.getResource("/ai/djl/engine/Engine.class") == null) {
      throw new InputException("train", "needs DJL, which is not in the jar; run it through the ./framesense launcher");
    }
    Path file = output == null ? Path.of(task + ".fsm") : output;
    TrainedModel model = task.train(data.workbench(seed));
    model.write(file);
    command.commandLine().getOut().println(model.card());
    command.commandLine().getErr().println("wrote " + file);
  }
}
