package org.framesense.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Shell completion. */
@Command(
    name = "completion",
    description = "Print the completion script for bash and zsh.",
    footer = "%nExample: source <(framesense completion)")
final class CompletionCommand implements Runnable {
  @Spec CommandSpec command;

  @Override
  public void run() {
    command
        .commandLine()
        .getOut()
        .write(picocli.AutoComplete.bash("framesense", Main.withCommands(name -> false)));
  }
}
