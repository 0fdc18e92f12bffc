package org.framesense;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.fit.factory.AggregateBuilder;
import org.apache.uima.fit.factory.ConfigurationParameterFactory;
import org.apache.uima.resource.ResourceInitializationException;
import org.framesense.uima.FramesenseAnnotator;
import org.framesense.uima.Preprocessor;

/** Ready-made descriptions of the engines in their order. */
public final class Pipelines {
  private Pipelines() {}

  /** From raw text, or from whatever analysis the CAS has, to all layers. */
  public static AnalysisEngineDescription annotation() throws ResourceInitializationException {
    return annotation(EnumSet.allOf(Layer.class), layer -> Map.of(), 1);
  }

  /**
   * The preprocessor and the engines of some layers.
   *
   * @param parameters those of each layer's engine
   * @param threads how many work on one document
   */
  public static AnalysisEngineDescription annotation(Set<Layer> layers, Function<Layer, Map<String, Object>> parameters, int threads) throws ResourceInitializationException {
    AggregateBuilder pipeline = new AggregateBuilder();
    add(pipeline, Preprocessor.class, Map.of(), threads);
    for (Layer layer : new TreeSet<>(layers)) {
      add(pipeline, layer.engine(), parameters.apply(layer), threads);
    }
    AnalysisEngineDescription description = pipeline.createAggregateDescription();
    description.getMetaData().setName("Framesense Annotation");
    return description;
  }

  private static void add(AggregateBuilder pipeline, Class<? extends FramesenseAnnotator> engine, Map<String, Object> parameters, int threads) throws ResourceInitializationException {
    AnalysisEngineDescription description = createEngineDescription(engine, FramesenseAnnotator.PARAM_THREADS, threads);
    parameters.forEach((name, value) -> ConfigurationParameterFactory.setParameter(description, name, value));
    pipeline.add(engine.getSimpleName(), description);
  }
}
