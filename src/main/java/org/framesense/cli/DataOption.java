package org.framesense.cli;

import java.nio.file.Path;
import org.framesense.store.DataFolders;
import org.framesense.store.Workbench;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Where outside corpora are. */
final class DataOption {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--data",
      paramLabel = "DIR",
      description =
          "Look for corpora here before FRAMESENSE_DATA, NLTK_DATA and NLTK's usual folders.")
  @Nullable Path folder;

  DataFolders folders() {
    return DataFolders.startingWith(folder);
  }

  Workbench workbench(long seed) {
    return new Workbench(folders(), seed, command.commandLine().getErr()::println);
  }
}
