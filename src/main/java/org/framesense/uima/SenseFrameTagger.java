package org.framesense.uima;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.framesense.mapnet.CorpusTagger;
import org.framesense.mapnet.Mapping;
import org.framesense.text.Document;
import org.framesense.text.FrameLabel;

/**
 * Gives the sense-tagged words of every view their frames, through the mapping. Aligned words get
 * the same frame.
 */
@ResourceMetaData(
    name = "Framesense Sense Frame Tagger",
    description =
        "Gives the sense-tagged words of every view their frames, through the mapping. Aligned words get the same frame.")
@TypeCapability(
    inputs = {TypeNames.SENTENCE, TypeNames.TOKEN, TypeNames.SENSE},
    outputs = TypeNames.FRAME)
public class SenseFrameTagger extends FramesenseAnnotator {
  @Override
  protected void load() {
    Mapping.load(modelLocation);
  }

  @Override
  protected boolean takes(JCas cas) {
    return true;
  }

  @Override
  protected void annotate(JCas cas) {
    List<JCas> views = CasDocuments.views(cas);
    List<Document> documents =
        views.stream()
            .map(
                view ->
                    CasDocuments.read(view)
                        .withLanguage(
                            views.size() == 1 ? language(view) : CasDocuments.language(view)))
            .toList();
    if (documents.stream()
        .anyMatch(document -> document.sentences().isEmpty() && !document.text().isBlank())) {
      throw fault(
          cas,
          "needs sentences, tokens and senses: read a sense-tagged corpus with CorpusReader, or add Preprocessor and SenseAnnotator before it");
    }
    Map<String, List<FrameLabel>> labels =
        new CorpusTagger(Mapping.load(modelLocation)).tag(documents);
    for (int i = 0; i < views.size(); i++) {
      for (FrameLabel label : requireNonNull(labels.get(documents.get(i).language()))) {
        CasLabels.add(views.get(i), label);
      }
    }
  }
}
