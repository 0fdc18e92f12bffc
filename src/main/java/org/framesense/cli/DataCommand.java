package org.framesense.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.framesense.format.Cells;
import org.framesense.link.LinkImporter;
import org.framesense.store.Catalogue;
import org.framesense.store.DataFolders;
import org.framesense.store.ModelFile;
import org.framesense.store.Source;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Outside corpora. */
@Command(
    name = "data",
    description = "List, download or import outside corpora.",
    footer = "%nExample: framesense data fetch framenet",
    subcommands = {
      DataCommand.ListCorpora.class,
      DataCommand.Fetch.class,
      DataCommand.Import.class
    })
final class DataCommand {
  @Command(
      name = "list",
      description = "Show which corpora are found, and where.",
      footer = "%nExample: framesense data list")
  static final class ListCorpora implements Runnable {
    @Spec CommandSpec command;
    @Mixin DataOption data;

    @Override
    public void run() {
      DataFolders folders = data.folders();
      command
          .commandLine()
          .getOut()
          .write(
              Cells.aligned(
                  Stream.concat(
                          Stream.of(List.of("NAME", "WHERE")),
                          Arrays.stream(Source.values())
                              .filter(source -> source != Source.WORDNET)
                              .map(
                                  source ->
                                      List.of(
                                          source.id(),
                                          folders
                                              .find(source)
                                              .map(Path::toString)
                                              .orElse(
                                                  "missing ("
                                                      + source.path()
                                                      + "); "
                                                      + source.advice()))))
                      .toList(),
                  ""));
    }
  }

  @Command(
      name = "fetch",
      description = "Download corpora from their published addresses into the first data folder.",
      footer = "%nExample: framesense data fetch framenet semcor")
  static final class Fetch implements Runnable {
    @Spec CommandSpec command;

    @Parameters(
        arity = "1..*",
        paramLabel = "NAME",
        description = "framenet, old-framenet (1.5), semcor, omw or cili")
    List<String> names;

    @Option(
        names = "--catalogue",
        paramLabel = "FILE",
        description = "Take addresses and checksums from this file, as for a mirror.")
    @Nullable Path catalogue;

    @Option(
        names = "--data",
        paramLabel = "DIR",
        description = "Default: FRAMESENSE_DATA, or else ~/.cache/framesense-data.")
    @Nullable Path folder;

    @Override
    public void run() {
      Map<String, List<Catalogue.Entry>> corpora =
          Catalogue.read(catalogue).entries().stream()
              .collect(groupingBy(Catalogue.Entry::corpus, TreeMap::new, toList()));
      List<Catalogue.Entry> wanted =
          names.stream()
              .flatMap(
                  name ->
                      Optional.ofNullable(corpora.get(name.toLowerCase(Locale.ROOT)))
                          .orElseThrow(
                              () ->
                                  new ParameterException(
                                      command.commandLine(),
                                      name
                                          + " cannot be fetched; these can: "
                                          + String.join(", ", corpora.keySet())))
                          .stream())
              .toList();
      Path root = folder == null ? DataFolders.startingWith(null).roots().get(0) : folder;
      PrintWriter err = command.commandLine().getErr();
      for (Catalogue.Entry entry : wanted) {
        err.println(
            Cells.printable(
                entry.corpus()
                    + ": "
                    + FileUtils.byteCountToDisplaySize(entry.bytes())
                    + " from "
                    + entry.address()
                    + "; licence: "
                    + entry.licence()));
        try (Meter meter = new Meter(entry.corpus(), true)) {
          err.println(
              (Catalogue.fetch(entry, root, done -> meter.show(done, entry.bytes()))
                      ? "wrote "
                      : "already there: ")
                  + root.resolve(entry.path()));
        }
      }
    }
  }

  @Command(
      name = "import",
      description = "Build a linker model from a Wikipedia dump, YAGO or BabelNet's export.",
      footer =
          "%nExample: framesense data import enwiki-pages-articles.xml.bz2 yagoTypes.tsv yagoTaxonomy.tsv -o links.fsm")
  static final class Import implements Runnable {
    @Spec CommandSpec command;
    @Mixin DataOption data;

    @Parameters(
        arity = "1..*",
        paramLabel = "FILE",
        description = "Recognised by content; may be packed as .bz2, .gz or .xz.")
    List<Path> files;

    @Option(
        names = {"-o", "--output"},
        paramLabel = "FILE",
        description = "Default: links.fsm in this folder.")
    Path output = Path.of("links.fsm");

    @Option(
        names = "--tables",
        paramLabel = "DIR",
        description = "Keep the tables that are counted from the dump here.")
    @Nullable Path tables;

    @Override
    public void run() {
      ModelFile.checkReplaceable(output);
      command
          .commandLine()
          .getOut()
          .println(LinkImporter.build(files, output, tables, data.workbench(1)));
      command
          .commandLine()
          .getErr()
          .println("wrote " + output + "; use it with --model links=" + output);
    }
  }
}
