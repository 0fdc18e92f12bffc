package org.framesense.tc;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.jcas.JCas;
import org.dkpro.tc.api.exception.TextClassificationException;
import org.dkpro.tc.api.features.Feature;
import org.dkpro.tc.api.features.FeatureExtractor;
import org.dkpro.tc.api.features.FeatureExtractorResource_ImplBase;
import org.dkpro.tc.api.features.FeatureType;
import org.dkpro.tc.api.type.TextClassificationTarget;
import org.framesense.mapnet.paper.FeatureGroup;
import org.framesense.mapnet.paper.PaperFeatures;
import org.framesense.mapnet.paper.Translations;
import org.framesense.store.DataFolders;
import org.framesense.store.Locations;
import org.framesense.wordnet.Synset;
import org.jspecify.annotations.Nullable;

/**
 * One group of the paper's features. The text of a target is a frame, a unit and a synset,
 * separated by tabs.
 */
public abstract class PairExtractor extends FeatureExtractorResource_ImplBase
    implements FeatureExtractor {
  /** The data folder with FrameNet, WordNet Domains and the CILI tables, if not a usual one. */
  public static final String PARAM_DATA_LOCATION = "dataLocation";

  @ConfigurationParameter(name = PARAM_DATA_LOCATION, mandatory = false)
  private @Nullable String dataLocation;

  /** A corpus with frames: its English side, or one XMI file with both sides. */
  public static final String PARAM_PARALLEL_CORPUS = "parallelCorpus";

  @ConfigurationParameter(name = PARAM_PARALLEL_CORPUS, mandatory = false)
  private @Nullable String parallelCorpus;

  /** Its other side. */
  public static final String PARAM_TRANSLATION = "translation";

  @ConfigurationParameter(name = PARAM_TRANSLATION, mandatory = false)
  private @Nullable String translation;

  /** The language of the translation. */
  public static final String PARAM_OTHER_LANGUAGE = "otherLanguage";

  @ConfigurationParameter(name = PARAM_OTHER_LANGUAGE, defaultValue = "it")
  private String otherLanguage;

  private static final Map<List<?>, PaperFeatures> SHARED = new ConcurrentHashMap<>();

  private final FeatureGroup group;

  PairExtractor(FeatureGroup group) {
    this.group = group;
  }

  final PaperFeatures features() {
    List<Path> files =
        Stream.of(parallelCorpus, translation)
            .filter(Objects::nonNull)
            .map(Locations::path)
            .toList();
    return SHARED.computeIfAbsent(
        Arrays.asList(dataLocation, files, otherLanguage),
        unused -> {
          DataFolders data =
              DataFolders.startingWith(dataLocation == null ? null : Locations.path(dataLocation));
          return new PaperFeatures(
              data,
              files.isEmpty()
                  ? Translations.NONE
                  : ParallelCorpus.read(files, otherLanguage, data));
        });
  }

  @Override
  public final Set<Feature> extract(JCas cas, TextClassificationTarget target)
      throws TextClassificationException {
    String[] pair = target.getCoveredText().strip().split("\t", -1);
    if (pair.length != 3) {
      throw new TextClassificationException(
          "expected a frame, a unit and a synset, separated by tabs: " + target.getCoveredText());
    }
    PaperFeatures features = features();
    double[] values = features.of(group, features.unit(pair[0], pair[1]), Synset.of(pair[2]));
    Set<Feature> extracted = new LinkedHashSet<>();
    for (int i = 0; i < values.length; i++) {
      extracted.add(new Feature(group.names().get(i), values[i], FeatureType.NUMERIC));
    }
    return extracted;
  }

  /** The stems that the unit's definition shares with the gloss. */
  public static final class StemOverlap extends PairExtractor {
    public StemOverlap() {
      super(FeatureGroup.STEM_OVERLAP);
    }
  }

  /** Whether the synset has the frame's prevalent domain, and is its prevalent synset. */
  public static final class Prevalence extends PairExtractor {
    public Prevalence() {
      super(FeatureGroup.PREVALENCE);
    }
  }

  /** Whether a translation of the unit under its frame is in the synset. */
  public static final class CrossLingual extends PairExtractor {
    public CrossLingual() {
      super(FeatureGroup.CROSS_LINGUAL);
    }
  }

  /** The lemmas that synset and frame share. */
  public static final class SimpleOverlap extends PairExtractor {
    public SimpleOverlap() {
      super(FeatureGroup.SIMPLE_OVERLAP);
    }
  }

  /** The same, with the lemmas of the direct hypernyms. */
  public static final class ExtendedOverlap extends PairExtractor {
    public ExtendedOverlap() {
      super(FeatureGroup.EXTENDED_OVERLAP);
    }
  }
}
