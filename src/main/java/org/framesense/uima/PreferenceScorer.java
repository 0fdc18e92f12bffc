package org.framesense.uima;

import java.util.List;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.framesense.framenet.FrameInventory;
import org.framesense.preference.FitMeasure;
import org.framesense.preference.Preferences;
import org.framesense.text.Sentence;

/** Finds the head and synset of each argument of any predicate, and scores its fit to the role. */
@ResourceMetaData(
    name = "Framesense Preference Scorer",
    description =
        "Finds the head and synset of each argument of any predicate, and scores its fit to the role.")
@LanguageCapability("en")
@TypeCapability(
    inputs = {TypeNames.SENTENCE, TypeNames.TOKEN, TypeNames.POS, TypeNames.PREDICATE},
    outputs = TypeNames.FRAME_ELEMENT)
public class PreferenceScorer extends FramesenseAnnotator {
  /** How fit is scored: calibrated, or one of the paper's exact, path, wup, lin and jcn. */
  public static final String PARAM_MEASURE = "measure";

  @ConfigurationParameter(
      name = PARAM_MEASURE,
      defaultValue = "CALIBRATED",
      description =
          "How fit is scored: CALIBRATED, or one of the paper's EXACT, PATH, WUP, LIN and JCN.")
  private FitMeasure measure;

  @Override
  protected void load() {
    Preferences.load(modelLocation);
  }

  @Override
  protected void annotate(JCas cas) {
    List<Sentence> sentences = framedSentences(cas);
    Preferences preferences = Preferences.load(modelLocation);
    for (Sentence sentence :
        map(
            withSenses(cas, sentences),
            typed ->
                preferences.score(
                    typed, cas.getDocumentText(), measure, FrameInventory.shipped()))) {
      CasLabels.updateRoles(cas, sentence);
    }
  }
}
