package org.framesense.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.uima.UIMAException;
import org.framesense.batch.Destination;
import org.framesense.batch.FolderDestination;
import org.framesense.batch.Job;
import org.framesense.batch.StreamDestination;
import org.framesense.batch.Summary;
import org.framesense.format.Rows;
import org.framesense.format.corpus.Versions;
import org.framesense.io.InputFormat;
import org.framesense.io.OutputFormat;
import org.framesense.io.Purpose;
import org.framesense.io.ReadOptions;
import org.framesense.neural.Encoder;
import org.framesense.store.ModelFile;
import org.framesense.text.Document;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetVersion;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What the commands share that run documents through a pipeline. */
final class BatchOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description = "A file, a folder, or - for standard input.")
  List<Path> paths;

  @Option(
      names = "--from",
      paramLabel = "FORMAT",
      description = "${COMPLETION-CANDIDATES}. Default: recognised by content.")
  @Nullable InputFormat from;

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description =
          "${COMPLETION-CANDIDATES}. Default: table for annotate, else source, the input's own format.")
  @Nullable OutputFormat to;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "PATH",
      description =
          "The folder that gets a file for each input; for validate with one file, the file to write.")
  @Nullable Path output;

  @Option(names = "--overwrite", description = "Replace files that Framesense did not write.")
  boolean overwrite;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "Of inputs without a byte order mark. Default: UTF-8.")
  Charset encoding = UTF_8;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description = "Default: what the file, its folder or its words say.")
  @Nullable String language;

  @Option(
      names = "--sentences",
      paramLabel = "FILE",
      description =
          "The tokenised sentences of frame.elements or open-SESAME's output. Default: NAME.tokenized or sentences.tokenized beside it.")
  @Nullable Path sentences;

  @Option(
      names = "--text-field",
      paramLabel = "NAME",
      description = "Of CSV and JSON lines. Default: text.")
  String textField = Rows.Fields.USUAL.text();

  @Option(
      names = "--id-field",
      paramLabel = "NAME",
      description = "Of CSV and JSON lines. Default: id.")
  String idField = Rows.Fields.USUAL.id();

  @Option(
      names = "--wordnet",
      paramLabel = "VERSION",
      description =
          "Of a corpus's synsets: ${COMPLETION-CANDIDATES}. Default: the one that its ids fit.")
  @Nullable WordNetVersion wordNet;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  int threads = Runtime.getRuntime().availableProcessors();

  @Mixin DataOption data;

  /** The folder of {@code -o}, or else standard output. */
  Destination destination(OutputFormat usual) {
    OutputFormat format = requireNonNullElse(to, usual);
    return output == null
        ? StreamDestination.of(format, command.commandLine().getOut())
        : new FolderDestination(format, output, overwrite);
  }

  /**
   * Takes the locations of the user's own models, and the command's other options that shape its
   * output.
   */
  Summary run(
      Purpose purpose,
      Job.Pipeline pipeline,
      Stream<String> models,
      String options,
      Supplier<List<Destination>> opened,
      @Nullable Function<Document, Stream<String>> census)
      throws UIMAException {
    if (threads < 1 || threads > 1024) {
      throw new ParameterException(command.commandLine(), "--threads must be from 1 to 1024");
    }
    String settings =
        output == null
            ? ""
            : Stream.concat(
                    Stream.concat(
                            Arrays.stream(Task.values())
                                .map(task -> ModelFile.shipped(task.toString())),
                            models)
                        .map(ModelFile::fingerprint),
                    Stream.of(
                        Main.version(),
                        StringUtils.joinWith(
                            " ", purpose, from, encoding, language, textField, idField, wordNet),
                        options))
                .collect(joining("\n"));
    Versions versions = new Versions(wordNet, data.folders());
    List<Destination> destinations = opened.get();
    boolean keepsOriginals =
        destinations.stream().map(Destination::format).anyMatch(OutputFormat::needsOriginals);
    Job job =
        new Job(
            paths,
            new ReadOptions(
                purpose,
                from,
                encoding,
                language,
                new Rows.Fields(textField, idField),
                sentences,
                versions,
                keepsOriginals),
            pipeline,
            settings,
            destinations,
            census,
            threads);
    // The encoder loads while UIMA sets itself up. Its faults are reported when it is used.
    CompletableFuture<?> loading =
        CompletableFuture.supplyAsync(
                () -> purpose == Purpose.TAG ? WordNet.size() : Encoder.shared())
            .exceptionally(fault -> fault);
    Summary summary;
    try (Meter meter = new Meter(command.name(), output != null)) {
      summary = job.run(message -> Main.complain(command, message), meter::show);
    } finally {
      loading.join();
    }
    if (summary.read() != 1 || output != null) {
      command.commandLine().getErr().println(summary);
    }
    return summary;
  }
}
