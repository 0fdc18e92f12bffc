package org.framesense.cli;

import picocli.CommandLine.Model.CommandSpec;
import org.framesense.store.DataFolders;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import java.nio.file.Path;
import picocli.CommandLine.Spec;
import org.framesense.store.Workbench;
/** Where outside corpora are. */
final class DataOption {
  @Spec(Spec.Target.MIXEE) CommandSpec command;

  @Option(names = "--data", paramLabel = "DIR", description = "Look for corpora here before FRAMESENSE_DATA, NLTK_DATA and NLTK's usual folders.")
  @Nullable Path folder;

  DataFolders folders() {
    return DataFolders.startingWith(folder);
  }

  Workbench workbench(long seed) {
    return new Workbench(folders(), seed, command.commandLine().getErr()::println);
  }
}
