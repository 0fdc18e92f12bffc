package org.framesense.uima;

import de.tudarmstadt.ukp.dkpro.core.api.semantics.type.SemPred;
import java.util.List;
import java.util.Optional;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.framesense.frame.FrameTagger;
import org.framesense.mapnet.InducedLexicon;
import org.framesense.mapnet.Mapping;
import org.framesense.mapnet.SenseFrames;
import org.framesense.text.FrameLabel;
import org.framesense.text.Sentence;
import org.jspecify.annotations.Nullable;

/**
 * Finds the words that evoke a FrameNet frame, and the frame. In a document that has frames it only
 * fills in the predicates without a category.
 */
@ResourceMetaData(
    name = "Framesense Frame Annotator",
    description =
        "Finds the words that evoke a FrameNet frame, and the frame. In a document that has frames it only fills in the predicates without a category.")
@LanguageCapability({"en", "it"})
@TypeCapability(
    inputs = {TypeNames.SENTENCE, TypeNames.TOKEN, TypeNames.POS},
    outputs = TypeNames.FRAME)
public class FrameAnnotator extends FramesenseAnnotator {
  /** Whether words that FrameNet lacks get the frame of their sense. */
  public static final String PARAM_INDUCE = "induce";

  @ConfigurationParameter(
      name = PARAM_INDUCE,
      defaultValue = "true",
      description =
          "Give English words that FrameNet lacks the frame of their sense, marked as induced.")
  private boolean induce;

  /** The mapping behind induced and Italian frames. */
  public static final String PARAM_MAPPING_LOCATION = "mappingLocation";

  @ConfigurationParameter(
      name = PARAM_MAPPING_LOCATION,
      mandatory = false,
      description = "The mapping behind induced and Italian frames.")
  private @Nullable String mappingLocation;

  @Override
  protected void load() {
    FrameTagger.load(modelLocation);
    Mapping.load(mappingLocation);
  }

  @Override
  protected void annotate(JCas cas) {
    Optional<InducedLexicon> foreign = Mapping.load(mappingLocation).lexicon(language(cas));
    List<Sentence> sentences = foreign.isPresent() ? taggedSentences(cas) : englishSentences(cas);
    FrameTagger tagger = FrameTagger.load(modelLocation);
    if (sentences.stream()
        .flatMap(sentence -> sentence.frames().stream())
        .allMatch(FrameLabel::isPropBank)) {
      foreign
          .map(lexicon -> map(sentences, lexicon::tag))
          .orElseGet(() -> english(cas, sentences, tagger))
          .forEach(labels -> labels.forEach(label -> CasLabels.add(cas, label)));
    } else if (foreign.isEmpty()) {
      (sentences.stream()
                  .flatMap(sentence -> sentence.frames().stream())
                  .anyMatch(label -> label.frame().isEmpty())
              ? withSenses(cas, sentences)
              : sentences)
          .forEach(sentence -> identifyMarkedTargets(cas, sentence, tagger));
    }
  }

  private List<List<FrameLabel>> english(JCas cas, List<Sentence> sentences, FrameTagger tagger) {
    SenseFrames senses = new SenseFrames(Mapping.load(mappingLocation));
    return mapEncoded(
        cas,
        withSenses(cas, sentences),
        (sentence, encoding) -> {
          Sentence framed = sentence.withFrames(tagger.tag(sentence, encoding));
          return (induce ? senses.withInduced(framed) : framed).frames();
        });
  }

  private static void identifyMarkedTargets(JCas cas, Sentence sentence, FrameTagger tagger) {
    List<SemPred> predicates = CasLabels.predicates(cas, sentence);
    for (int i = 0; i < predicates.size(); i++) {
      FrameLabel marked = sentence.frames().get(i);
      SemPred predicate = predicates.get(i);
      if (marked.frame().isEmpty()) {
        tagger
            .identify(
                sentence,
                CasEncodings.of(cas).encode(sentence.words()),
                marked.parts(),
                marked.unit())
            .ifPresent(label -> CasLabels.update(predicate, label));
      }
    }
  }
}
