package org.framesense.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngine;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.jcas.JCas;
import org.framesense.io.Input;
import org.framesense.io.InputFormat;
import org.framesense.io.OutputFormat;
import org.framesense.io.Xmi;
import org.framesense.store.AtomicFile;
import org.framesense.store.InputException;
import org.framesense.uima.CasDocuments;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The inputs and outputs of a command that runs documents through a pipeline. */
final class BatchOptions {
  @Spec(Spec.Target.MIXEE) CommandSpec command;

  @Parameters(arity = "1..*", paramLabel = "INPUT", description = "A file, a folder, or - for standard input.")
  List<Path> paths;

  @Option(names = "--from", paramLabel = "FORMAT", description = "${COMPLETION-CANDIDATES}. Default: recognised by content.")
  @Nullable InputFormat from;

  @Option(names = "--to", paramLabel = "FORMAT", description = "${COMPLETION-CANDIDATES}. Default: table.")
  OutputFormat to = OutputFormat.TABLE;

  @Option(names = {"-o", "--output"}, paramLabel = "DIR", description = "Write a file for each input into this folder.")
  @Nullable Path output;

  @Option(names = "--overwrite", description = "Replace files in the output folder.")
  boolean overwrite;

  @Option(names = "--encoding", paramLabel = "NAME", description = "Of inputs without a byte order mark. Default: UTF-8.")
  Charset encoding = UTF_8;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  int threads = Runtime.getRuntime().availableProcessors();

  int threads() {
    if (threads < 1) {
      throw new ParameterException(command.commandLine(), "--threads must be 1 or more");
    }
    return threads;
  }

  int run(AnalysisEngineDescription pipeline) throws UIMAException {
    List<Input> inputs = paths.stream().flatMap(path -> Input.under(path).stream()).toList();
    if (to == OutputFormat.XMI && output == null && inputs.size() > 1) {
      throw new ParameterException(command.commandLine(), "XMI holds one document: name a folder with -o");
    }
    AnalysisEngine engine = createEngine(pipeline);
    JCas cas = engine.newJCas();
    int status = 0;
    for (Input input : inputs) {
      try {
        cas.reset();
        CasDocuments.fill(cas, input.read(from, encoding), "en");
        engine.process(cas);
        write(cas, input);
      } catch (InputException | AnalysisEngineProcessException | IOException e) {
        status = Main.report(e, command);
      }
    }
    return status;
  }

  private void write(JCas cas, Input input) throws IOException {
    if (output == null) {
      to.write(cas, command.commandLine().getOut());
      return;
    }
    Path file = output.resolve(input.id() + "." + to.extension());
    if (Files.exists(file) && !overwrite) {
      throw new InputException(file, "exists; --overwrite replaces it");
    }
    AtomicFile.write(file, partial -> {
      try (Writer out = Files.newBufferedWriter(partial)) {
        to.write(cas, out);
      }
    });
    if (to == OutputFormat.XMI) {
      Xmi.writeTypeSystem(cas, output.resolve("TypeSystem.xml"));
    }
  }
}
