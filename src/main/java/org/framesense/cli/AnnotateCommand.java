package org.framesense.cli;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.apache.uima.UIMAException;
import org.framesense.Layer;
import org.framesense.Pipelines;
import org.framesense.preference.FitMeasure;
import org.framesense.uima.FramesenseAnnotator;
import org.framesense.uima.PreferenceScorer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The main job. */
@Command(name = "annotate", description = "Annotate text, or a corpus or parser's output.", sortOptions = false,
    footer = "%nExample: framesense annotate story.txt --to jsonl")
final class AnnotateCommand implements Callable<Integer> {
  @Spec CommandSpec command;
  @Mixin BatchOptions batch;

  @Option(names = "--layers", split = ",", paramLabel = "LAYER", description = "The layers to add: ${COMPLETION-CANDIDATES}. Default: all.")
  Set<Layer> layers = EnumSet.allOf(Layer.class);

  @Option(names = "--model", paramLabel = "LAYER=FILE", description = "Use this model for a layer.")
  Map<Layer, String> models = new EnumMap<>(Layer.class);

  @Option(names = "--fit", paramLabel = "MEASURE", description = "How fit is scored: ${COMPLETION-CANDIDATES}. Default: calibrated.")
  FitMeasure measure = FitMeasure.CALIBRATED;

  @Override
  public Integer call() throws UIMAException {
    return batch.run(Pipelines.annotation(layers, this::parameters, batch.threads()));
  }

  private Map<String, Object> parameters(Layer layer) {
    Map<String, Object> parameters = new TreeMap<>();
    if (models.containsKey(layer)) {
      parameters.put(FramesenseAnnotator.PARAM_MODEL_LOCATION, models.get(layer));
    }
    if (layer == Layer.FIT) {
      parameters.put(PreferenceScorer.PARAM_MEASURE, measure.name());
    }
    return parameters;
  }
}
