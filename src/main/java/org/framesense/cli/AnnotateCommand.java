package org.framesense.cli;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.apache.uima.UIMAException;
import org.framesense.Layer;
import org.framesense.Pipelines;
import org.framesense.io.OutputFormat;
import org.framesense.io.Purpose;
import org.framesense.preference.FitMeasure;
import org.framesense.uima.FrameAnnotator;
import org.framesense.uima.FramesenseAnnotator;
import org.framesense.uima.PreferenceScorer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The main job. */
@Command(
    name = "annotate",
    description = "Annotate text, or a corpus or parser's output.",
    sortOptions = false,
    footer = "%nExample: framesense annotate story.txt --to jsonl")
final class AnnotateCommand implements Callable<Integer> {
  @Mixin BatchOptions batch;

  @Option(
      names = "--layers",
      split = ",",
      paramLabel = "LAYER",
      description =
          "The layers to add: senses, links, frames, roles, fit. Default: all that the language has.")
  Set<Layer> layers = EnumSet.noneOf(Layer.class);

  @Option(names = "--model", paramLabel = "LAYER=FILE", description = "Use this model for a layer.")
  Map<Layer, String> models = new EnumMap<>(Layer.class);

  @Option(
      names = "--fit",
      paramLabel = "MEASURE",
      description = "How fit is scored: ${COMPLETION-CANDIDATES}. Default: calibrated.")
  FitMeasure measure = FitMeasure.CALIBRATED;

  @Option(names = "--no-induced", description = "Give frames only to the words that FrameNet has.")
  boolean withoutInduced;

  @Override
  public Integer call() throws UIMAException {
    return Main.status(
        batch.run(
            Purpose.ANNOTATE,
            threads -> Pipelines.annotation(layers, this::parameters, threads),
            new TreeMap<>(models).values().stream(),
            List.of(new TreeSet<>(layers), measure, withoutInduced).toString(),
            () -> List.of(batch.destination(OutputFormat.TABLE)),
            null));
  }

  private Map<String, Object> parameters(Layer layer) {
    Map<String, Object> parameters = new TreeMap<>();
    if (models.containsKey(layer)) {
      parameters.put(FramesenseAnnotator.PARAM_MODEL_LOCATION, models.get(layer));
    }
    if (layer == Layer.FIT) {
      parameters.put(PreferenceScorer.PARAM_MEASURE, measure.name());
    } else if (layer == Layer.FRAMES) {
      parameters.put(FrameAnnotator.PARAM_INDUCE, !withoutInduced);
    }
    return parameters;
  }
}
