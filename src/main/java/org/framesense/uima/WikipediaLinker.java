package org.framesense.uima;

import java.util.List;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.framesense.link.Linker;
import org.framesense.text.Sentence;

/** Links names and common nouns to English Wikipedia, unless the document has such links. */
@ResourceMetaData(name = "Framesense Wikipedia Linker", description = "Links names and common nouns to English Wikipedia, unless the document has such links.")
@LanguageCapability("en")
@TypeCapability(inputs = {TypeNames.SENTENCE, TypeNames.TOKEN, TypeNames.POS}, outputs = TypeNames.LINK)
public class WikipediaLinker extends FramesenseAnnotator {
  @Override
  protected void load() {
    Linker.load(modelLocation);
  }

  @Override
  protected void annotate(JCas cas) {
    List<Sentence> sentences = englishSentences(cas);
    if (sentences.stream().allMatch(sentence -> sentence.links().isEmpty())) {
      Linker.load(modelLocation).link(withSenses(cas, sentences), CasEncodings.of(cas))
          .forEach(sentence -> sentence.links().forEach(label -> CasLabels.add(cas, label)));
    }
  }
}
