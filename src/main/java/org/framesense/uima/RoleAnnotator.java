package org.framesense.uima;

import de.tudarmstadt.ukp.dkpro.core.api.semantics.type.SemPred;
import java.util.List;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.framesense.role.RoleLabeller;
import org.framesense.text.Sentence;

/** Finds the roles of every FrameNet frame, ours or the host's, unless the document has roles. */
@ResourceMetaData(
    name = "Framesense Role Annotator",
    description =
        "Finds the roles of every FrameNet frame, ours or the host's, unless the document has roles.")
@LanguageCapability("en")
@TypeCapability(
    inputs = {TypeNames.SENTENCE, TypeNames.TOKEN, TypeNames.POS, TypeNames.PREDICATE},
    outputs = TypeNames.FRAME_ELEMENT)
public class RoleAnnotator extends FramesenseAnnotator {
  @Override
  protected void load() {
    RoleLabeller.load(modelLocation);
  }

  @Override
  protected void annotate(JCas cas) {
    List<Sentence> sentences = framedSentences(cas);
    if (sentences.stream()
        .flatMap(sentence -> sentence.frames().stream())
        .anyMatch(frame -> !frame.roles().isEmpty() && !frame.isPropBank())) {
      return;
    }
    for (Sentence sentence :
        mapEncoded(cas, withSenses(cas, sentences), RoleLabeller.load(modelLocation)::label)) {
      List<SemPred> predicates = CasLabels.predicates(cas, sentence);
      for (int i = 0; i < predicates.size(); i++) {
        if (!sentence.frames().get(i).roles().isEmpty()) {
          CasLabels.setRoles(predicates.get(i), sentence.frames().get(i).roles());
        }
      }
    }
  }
}
