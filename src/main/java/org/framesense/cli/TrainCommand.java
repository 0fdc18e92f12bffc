package org.framesense.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.apache.uima.UIMAException;
import org.framesense.frame.FrameTrainer;
import org.framesense.link.LinkTrainer;
import org.framesense.mapnet.MappingTrainer;
import org.framesense.preference.PaperPreferences;
import org.framesense.preference.PreferenceTrainer;
import org.framesense.role.RoleTrainer;
import org.framesense.sense.SenseTrainer;
import org.framesense.sense.TaggedText;
import org.framesense.store.ModelFile;
import org.framesense.store.Source;
import org.framesense.store.TrainedModel;
import org.framesense.store.Workbench;
import org.framesense.validation.ValidationTrainer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Rebuilds a model. */
@Command(
    name = "train",
    description = "Rebuild a model from the corpora that its card names.",
    sortOptions = false,
    footer = "%nExample: framesense train frames -o frames.fsm")
final class TrainCommand implements Callable<Integer> {
  @Spec CommandSpec command;
  @Mixin MethodOptions options;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Default: NAME.fsm in this folder.")
  @Nullable Path output;

  @Option(
      names = "--framenet",
      paramLabel = "RELEASE",
      description = "For the paper's preferences: 1.5 or 1.7. Default: 1.7.")
  String release = "1.7";

  @Override
  public Integer call() throws UIMAException {
    if (!release.matches("1\\.[57]")) {
      throw new ParameterException(command.commandLine(), "--framenet must be 1.5 or 1.7");
    }
    options.requireTrainingLibraries();
    Path file = output == null ? Path.of(options.task + ".fsm") : output;
    ModelFile.checkReplaceable(file);
    TrainedModel model = train(options.bench(), options.isPaper(Task.MAPPING, Task.PREFERENCES));
    model.write(file);
    command.commandLine().getOut().println(model.card());
    command.commandLine().getErr().println("wrote " + file);
    return 0;
  }

  private TrainedModel train(Workbench bench, boolean paper) throws UIMAException {
    return switch (options.task) {
      case TAGS -> TaggedText.train(bench);
      case SENSES -> SenseTrainer.train(bench);
      case LINKS -> LinkTrainer.train(bench);
      case FRAMES -> FrameTrainer.train(bench);
      case PREFERENCES ->
          paper
              ? PaperPreferences.train(
                  bench,
                  release.equals("1.5") ? Source.OLD_FRAMENET : Source.FRAMENET,
                  command.commandLine().getOut()::println)
              : PreferenceTrainer.train(bench);
      case MAPPING ->
          paper
              ? options.paperMapping().train()
              : new MappingTrainer(bench, options.mappingGold()).train();
      case ROLES -> RoleTrainer.train(bench);
      case VALIDATION -> ValidationTrainer.train(bench);
    };
  }
}
