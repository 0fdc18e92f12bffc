package org.framesense.cli;

import java.util.List;
import org.framesense.lookup.Lookup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Asks the resources. */
@Command(
    name = "lookup",
    description = "Show what the resources know of a word, synset, frame, role or page.",
    footer =
        "%nExamples: framesense lookup word wake%n          framesense lookup frame commerce_sell --language it%n          framesense lookup role Ingestion.Ingestibles")
final class LookupCommand implements Runnable {
  @Spec CommandSpec command;

  @Parameters(index = "0", paramLabel = "KIND", description = "${COMPLETION-CANDIDATES}")
  Lookup.Kind kind;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "NAME",
      description =
          "A synset is written 02084071-n, dog#n#1, dog.n.01 or as a sense key; a role, Frame.Role.")
  List<String> name;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "Of a word, or of a frame's induced units. Default: en.")
  String language = "en";

  @Mixin DataOption data;

  @Override
  public void run() {
    command
        .commandLine()
        .getOut()
        .write(
            new Lookup(data.folders(), language)
                .about(kind, String.join(kind == Lookup.Kind.ROLE ? "." : " ", name))
                .text());
  }
}
