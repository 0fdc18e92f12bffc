package org.framesense.uima;

import java.util.List;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.framesense.link.KnownNames;
import org.framesense.sense.SenseTagger;
import org.framesense.text.Sentence;

/**
 * Gives content words, multiwords and names their WordNet 3.0 senses, unless the document has some.
 */
@ResourceMetaData(
    name = "Framesense Sense Annotator",
    description =
        "Gives content words, multiwords and names their WordNet 3.0 senses, unless the document has some.")
@LanguageCapability("en")
@TypeCapability(
    inputs = {TypeNames.SENTENCE, TypeNames.TOKEN, TypeNames.POS},
    outputs = TypeNames.SENSE)
public class SenseAnnotator extends FramesenseAnnotator {
  @Override
  protected void load() {
    SenseTagger.load(modelLocation);
  }

  @Override
  protected void annotate(JCas cas) {
    List<Sentence> sentences = englishSentences(cas);
    SenseTagger tagger = SenseTagger.load(modelLocation);
    if (sentences.stream().allMatch(sentence -> sentence.senses().isEmpty())) {
      mapEncoded(
              cas,
              sentences,
              (sentence, encoding) -> KnownNames.withSenses(sentence, encoding, tagger).senses())
          .forEach(labels -> labels.forEach(label -> CasLabels.add(cas, label)));
    }
  }
}
