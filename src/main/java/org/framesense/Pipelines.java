package org.framesense;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.fit.factory.AggregateBuilder;
import org.apache.uima.fit.factory.ConfigurationParameterFactory;
import org.apache.uima.fit.factory.TypeSystemDescriptionFactory;
import org.apache.uima.resource.ResourceInitializationException;
import org.framesense.uima.FramesenseAnnotator;
import org.framesense.uima.PreferenceScorer;
import org.framesense.uima.Preprocessor;
import org.framesense.uima.RoleValidator;
import org.framesense.uima.SenseAnnotator;
import org.framesense.uima.SenseFrameTagger;
import org.framesense.uima.WikipediaLinker;

/** Ready-made descriptions of the engines in their order. */
public final class Pipelines {
  private final AggregateBuilder engines = new AggregateBuilder();
  private final int threads;
  private boolean hasTypes;

  private Pipelines(int threads) {
    this.threads = threads;
  }

  /**
   * From raw text, or from whatever analysis the CAS has, to all layers. Italian gets frames only.
   */
  public static AnalysisEngineDescription annotation() throws ResourceInitializationException {
    return annotation(Set.of(), layer -> Map.of(), 1);
  }

  /**
   * The preprocessor and the engines of some layers.
   *
   * @param layers none for all that the document's language has
   * @param parameters those of each layer's engine
   * @param threads how many work on one document
   */
  public static AnalysisEngineDescription annotation(
      Set<Layer> layers, Function<Layer, Map<String, Object>> parameters, int threads)
      throws ResourceInitializationException {
    Pipelines pipeline = new Pipelines(threads).add(Preprocessor.class, Map.of());
    Set<Layer> wanted = layers.isEmpty() ? EnumSet.allOf(Layer.class) : EnumSet.copyOf(layers);
    if (wanted.contains(Layer.ROLES)) {
      wanted.add(Layer.FRAMES);
    }
    for (Layer layer : wanted) {
      Map<String, Object> own = new TreeMap<>(parameters.apply(layer));
      own.put(
          FramesenseAnnotator.PARAM_SKIP_OTHER_LANGUAGES,
          layers.isEmpty() && layer != Layer.FRAMES);
      pipeline.add(layer.engine(), own);
    }
    return pipeline.named("Framesense Annotation");
  }

  /**
   * Frames for a corpus that has senses, such as MultiSemCor. Takes the parameters of {@link
   * SenseFrameTagger}.
   */
  public static AnalysisEngineDescription tagging(Map<String, Object> parameters)
      throws ResourceInitializationException {
    return new Pipelines(1).add(SenseFrameTagger.class, parameters).named("Framesense Tagging");
  }

  /**
   * Senses, links, fit and verdicts for a parser's output. Takes the parameters of {@link
   * RoleValidator}.
   */
  public static AnalysisEngineDescription validation(Map<String, Object> parameters, int threads)
      throws ResourceInitializationException {
    return new Pipelines(threads)
        .add(Preprocessor.class, Map.of())
        .add(SenseAnnotator.class, Map.of())
        .add(WikipediaLinker.class, Map.of())
        .add(PreferenceScorer.class, Map.of())
        .add(RoleValidator.class, parameters)
        .named("Framesense Validation");
  }

  private Pipelines add(Class<? extends FramesenseAnnotator> engine, Map<String, Object> parameters)
      throws ResourceInitializationException {
    // Finding and merging the types is slow, so only the first engine brings them.
    AnalysisEngineDescription description =
        createEngineDescription(
            engine,
            hasTypes
                ? new org.apache.uima.resource.metadata.impl.TypeSystemDescription_impl()
                : TypeSystemDescriptionFactory.createTypeSystemDescription(),
            FramesenseAnnotator.PARAM_THREADS,
            threads);
    hasTypes = true;
    parameters.forEach(
        (name, value) -> ConfigurationParameterFactory.setParameter(description, name, value));
    engines.add(engine.getSimpleName(), description);
    return this;
  }

  private AnalysisEngineDescription named(String name) throws ResourceInitializationException {
    AnalysisEngineDescription description = engines.createAggregateDescription();
    description.getMetaData().setName(name);
    return description;
  }
}
