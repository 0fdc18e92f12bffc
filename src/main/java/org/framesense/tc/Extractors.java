package org.framesense.tc;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.uima.UIMAException;
import org.apache.uima.UIMAFramework;
import org.apache.uima.fit.factory.ExternalResourceFactory;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.dkpro.tc.api.exception.TextClassificationException;
import org.dkpro.tc.api.features.FeatureExtractorResource_ImplBase;
import org.dkpro.tc.api.type.TextClassificationTarget;
import org.framesense.framenet.LexicalUnit;
import org.framesense.mapnet.paper.FeatureGroup;
import org.framesense.mapnet.paper.PairFeatures;
import org.framesense.mapnet.paper.PaperMethod;
import org.framesense.store.Workbench;
import org.framesense.wordnet.Synset;

/**
 * Gets the paper's features through the five extractors, made and called as DKPro TC does it. For
 * one thread.
 */
public final class Extractors implements PairFeatures {
  private static final Map<FeatureGroup, Class<? extends PairExtractor>> CLASSES =
      Map.of(
          FeatureGroup.STEM_OVERLAP,
          PairExtractor.StemOverlap.class,
          FeatureGroup.PREVALENCE,
          PairExtractor.Prevalence.class,
          FeatureGroup.CROSS_LINGUAL,
          PairExtractor.CrossLingual.class,
          FeatureGroup.SIMPLE_OVERLAP,
          PairExtractor.SimpleOverlap.class,
          FeatureGroup.EXTENDED_OVERLAP,
          PairExtractor.ExtendedOverlap.class);

  private final Map<FeatureGroup, PairExtractor> extractors = new EnumMap<>(FeatureGroup.class);
  private final JCas cas;

  private Extractors(List<Object> parameters) throws UIMAException {
    cas = JCasFactory.createJCas("desc.type.TextClassification");
    for (FeatureGroup group : FeatureGroup.values()) {
      Object[] own =
          Stream.concat(
                  parameters.stream(),
                  Stream.of(
                      FeatureExtractorResource_ImplBase.PARAM_UNIQUE_EXTRACTOR_NAME, group.name()))
              .toArray();
      extractors.put(
          group,
          (PairExtractor)
              UIMAFramework.produceResource(
                  ExternalResourceFactory.createResourceDescription(CLASSES.get(group), own)
                      .getResourceSpecifier(),
                  Map.of()));
    }
  }

  /** The published method on a gold file, with the files of a parallel corpus if there is one. */
  public static PaperMethod method(
      Workbench bench, Path gold, List<Path> parallel, String otherLanguage) throws UIMAException {
    List<Object> parameters =
        new ArrayList<>(List.of(PairExtractor.PARAM_OTHER_LANGUAGE, otherLanguage));
    bench.data().roots().stream()
        .limit(1)
        .filter(Files::isDirectory)
        .forEach(
            root ->
                Collections.addAll(parameters, PairExtractor.PARAM_DATA_LOCATION, root.toString()));
    for (int i = 0; i < parallel.size(); i++) {
      Collections.addAll(
          parameters,
          i == 0 ? PairExtractor.PARAM_PARALLEL_CORPUS : PairExtractor.PARAM_TRANSLATION,
          parallel.get(i).toString());
    }
    Extractors all = new Extractors(parameters);
    return new PaperMethod(
        bench, all.extractors.values().iterator().next().features().frames(), all, gold);
  }

  @Override
  public double[] of(FeatureGroup group, LexicalUnit unit, Synset synset) {
    String pair = String.join("\t", unit.frame(), unit.name(), synset.id());
    cas.reset();
    cas.setDocumentText(pair);
    try {
      return requireNonNull(extractors.get(group))
          .extract(cas, new TextClassificationTarget(cas, 0, pair.length()))
          .stream()
          .mapToDouble(feature -> ((Number) feature.getValue()).doubleValue())
          .toArray();
    } catch (TextClassificationException e) {
      throw new IllegalStateException(e);
    }
  }
}
