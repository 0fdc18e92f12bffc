package org.framesense.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.framesense.lookup.Export;
import org.framesense.lookup.Lexicons;
import org.framesense.lookup.RdfExport;
import org.framesense.lookup.TsvExport;
import org.framesense.mapnet.Mapping;
import org.framesense.preference.Preferences;
import org.framesense.store.AtomicFile;
import org.framesense.text.Languages;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Writes out a resource. */
@Command(
    name = "export",
    description = "Write the mapping, a frame lexicon or the preferences as TSV or RDF.",
    footer = "%nExample: framesense export lexicon --language it")
final class ExportCommand implements Runnable {
  enum Resource {
    MAPPING,
    LEXICON,
    PREFERENCES
  }

  enum Form {
    TSV,
    RDF,
    MAPNET
  }

  @Spec CommandSpec command;

  @Parameters(paramLabel = "NAME", description = "mapping, lexicon or preferences")
  Resource resource;

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description =
          "tsv, rdf (Turtle), or for the mapping mapnet, the 2009 release's two columns. Default: tsv.")
  Form form = Form.TSV;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      description =
          "Of the lexicon. English and Italian are in the jar; others need OMW. Default: en, the units that FrameNet lacks.")
  @Nullable String language;

  @Option(
      names = "--wordnet",
      paramLabel = "FILE",
      description = "Take the lexicon's lemmas from this OMW tab file or MultiWordNet SQL dump.")
  @Nullable Path wordnet;

  @Option(names = "--model", paramLabel = "FILE", description = "Default: the shipped model.")
  @Nullable String model;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Default: standard output.")
  @Nullable Path output;

  @Option(names = "--overwrite", description = "Replace the file.")
  boolean overwrite;

  @Mixin DataOption data;

  @Override
  public void run() {
    if (form == Form.MAPNET && resource != Resource.MAPPING) {
      throw new ParameterException(command.commandLine(), "only the mapping has the form mapnet");
    }
    if (output == null) {
      write(command.commandLine().getOut());
      return;
    }
    AtomicFile.checkFree(output, overwrite);
    StringWriter content = new StringWriter();
    write(new PrintWriter(content));
    AtomicFile.write(output, file -> Files.writeString(file, content.getBuffer()));
  }

  private void write(PrintWriter out) {
    Export export = form == Form.RDF ? new RdfExport(out) : new TsvExport(out);
    String code = Languages.code(requireNonNullElse(language, wordnet == null ? "en" : "und"));
    if (form == Form.MAPNET) {
      new TsvExport(out).mapNet(Mapping.load(model).accepted());
    } else if (resource == Resource.MAPPING) {
      export.mapping(Mapping.load(model).accepted());
    } else if (resource == Resource.LEXICON) {
      export.lexicon(new Lexicons(Mapping.load(model), data.folders()).of(code, wordnet), code);
    } else {
      export.preferences(Preferences.load(model).entries());
    }
  }
}
