package org.framesense.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.uima.UIMAException;
import org.framesense.format.Cells;
import org.framesense.format.Rows;
import org.framesense.format.corpus.Versions;
import org.framesense.format.writer.CurvePage;
import org.framesense.frame.FrameEvaluator;
import org.framesense.frame.FrameTagger;
import org.framesense.io.Corpora;
import org.framesense.io.Purpose;
import org.framesense.io.ReadOptions;
import org.framesense.link.LinkEvaluator;
import org.framesense.link.Linker;
import org.framesense.mapnet.Mapping;
import org.framesense.mapnet.MappingEvaluator;
import org.framesense.mapnet.MappingTrainer;
import org.framesense.preference.PreferenceEvaluator;
import org.framesense.preference.Preferences;
import org.framesense.role.RoleEvaluator;
import org.framesense.sense.SenseEvaluator;
import org.framesense.sense.SenseTagger;
import org.framesense.sense.TaggedText;
import org.framesense.store.ModelFile;
import org.framesense.store.Report;
import org.framesense.store.Workbench;
import org.framesense.text.PosTagger;
import org.framesense.validation.ParserRun;
import org.framesense.validation.ValidationEvaluator;
import org.framesense.validation.Validator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Scores a model. */
@Command(
    name = "evaluate",
    description = "Print a model's card, and its scores beside the baselines.",
    sortOptions = false,
    footer = "%nExample: framesense evaluate senses")
final class EvaluateCommand implements Callable<Integer> {
  enum Form {
    TABLE,
    HTML
  }

  @Spec CommandSpec command;
  @Mixin MethodOptions options;

  @Option(names = "--model", paramLabel = "FILE", description = "Default: the shipped model.")
  @Nullable String model;

  @Option(
      names = "--run",
      paramLabel = "FILE",
      description = "For validation: your own parser's output, to be scored against --gold.")
  @Nullable Path run;

  @Option(
      names = "--sentences",
      paramLabel = "FILE",
      description = "The tokenised sentences of --run and --gold, if they are not beside them.")
  @Nullable Path sentences;

  @Option(
      names = "--to",
      paramLabel = "FORMAT",
      description = "table, or for validation html, the curves of precision and recall.")
  Form form = Form.TABLE;

  @Override
  public Integer call() throws UIMAException {
    PrintWriter out = command.commandLine().getOut();
    if (options.task != Task.VALIDATION && (form == Form.HTML || run != null)) {
      throw new ParameterException(command.commandLine(), "--to html and --run go with validation");
    }
    if (options.task == Task.MAPPING) {
      options.requireTrainingLibraries();
    }
    if (options.isPaper(Task.MAPPING)) {
      out.print(options.paperMapping().evaluate());
    } else if (form == Form.HTML) {
      out.print(CurvePage.of(validation().charts()));
    } else {
      List<Report> reports = evaluate(options.bench());
      out.println(ModelFile.open(model, options.task.toString()).card());
      reports.forEach(report -> out.print("\n" + report));
    }
    return 0;
  }

  private List<Report> evaluate(Workbench bench) {
    return switch (options.task) {
      case TAGS -> List.of(TaggedText.evaluate(PosTagger.load(model), bench));
      case SENSES -> List.of(SenseEvaluator.evaluate(SenseTagger.load(model), bench));
      case LINKS -> LinkEvaluator.evaluate(Linker.load(model), bench);
      case FRAMES -> List.of(FrameEvaluator.evaluate(FrameTagger.load(model), bench));
      case PREFERENCES -> PreferenceEvaluator.evaluate(Preferences.load(model), bench);
      case MAPPING ->
          MappingEvaluator.evaluate(
              Mapping.load(model), new MappingTrainer(bench, options.mappingGold()), bench);
      case ROLES -> List.of(RoleEvaluator.evaluate(model, bench));
      case VALIDATION -> validation().reports();
    };
  }

  private ValidationEvaluator validation() {
    Path gold = options.gold;
    if (run == null && gold == null) {
      return new ValidationEvaluator(
          Validator.load(model), ParserRun.published(options.bench().data()));
    }
    if (run == null || gold == null) {
      throw new ParameterException(command.commandLine(), "--run and --gold go together");
    }
    ReadOptions reading =
        new ReadOptions(
            Purpose.VALIDATE,
            null,
            UTF_8,
            null,
            Rows.Fields.USUAL,
            sentences,
            Versions.ignoring(),
            false);
    return new ValidationEvaluator(
        Validator.load(model),
        List.of(
            new ParserRun(
                Cells.printable(run.toString()),
                Corpora.read(run, reading),
                Corpora.read(gold, reading),
                false)));
  }
}
