package org.framesense.uima;

import de.tudarmstadt.ukp.dkpro.core.api.semantics.type.SemPred;
import java.util.List;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.framesense.frame.FrameTagger;
import org.framesense.text.FrameLabel;
import org.framesense.text.Sentence;

/**
 * Finds the words that evoke a FrameNet frame, and the frame. In a document that has frames it only
 * fills in the predicates without a category.
 */
@ResourceMetaData(name = "Framesense Frame Annotator", description = "Finds the words that evoke a FrameNet frame, and the frame. In a document that has frames it only fills in the predicates without a category.")
@LanguageCapability("en")
@TypeCapability(inputs = {TypeNames.SENTENCE, TypeNames.TOKEN, TypeNames.POS}, outputs = TypeNames.FRAME)
public class FrameAnnotator extends FramesenseAnnotator {
  @Override
  protected void load() {
    FrameTagger.load(modelLocation);
  }

  @Override
  protected void annotate(JCas cas) {
    List<Sentence> sentences = englishSentences(cas);
    FrameTagger tagger = FrameTagger.load(modelLocation);
    // PropBank's predicates, such as "eat.01", are another layer.
    if (sentences.stream().flatMap(sentence -> sentence.frames().stream()).allMatch(label -> label.frame().contains("."))) {
      mapEncoded(cas, sentences, tagger::tag).forEach(labels -> labels.forEach(label -> CasLabels.add(cas, label)));
    } else {
      sentences.forEach(sentence -> identifyMarkedTargets(cas, sentence, tagger));
    }
  }

  private static void identifyMarkedTargets(JCas cas, Sentence sentence, FrameTagger tagger) {
    List<SemPred> predicates = CasLabels.predicates(cas, sentence);
    for (int i = 0; i < predicates.size(); i++) {
      FrameLabel marked = sentence.frames().get(i);
      SemPred predicate = predicates.get(i);
      if (marked.frame().isEmpty()) {
        tagger.identify(sentence, CasEncodings.of(cas).encode(sentence.words()), marked.parts(), marked.unit()).ifPresent(label -> CasLabels.update(predicate, label));
      }
    }
  }
}
