package org.framesense.uima;

import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.framesense.preference.Preferences;
import org.framesense.validation.ValidationMethod;
import org.framesense.validation.Validator;
import org.jspecify.annotations.Nullable;

/**
 * Gives each argument of any predicate a verdict. It removes nothing; writers act on the verdicts.
 */
@ResourceMetaData(
    name = "Framesense Role Validator",
    description =
        "Gives each argument of any predicate a verdict. It removes nothing; writers act on the verdicts.")
@LanguageCapability("en")
@TypeCapability(
    inputs = {TypeNames.SENTENCE, TypeNames.TOKEN, TypeNames.POS, TypeNames.PREDICATE},
    outputs = TypeNames.FRAME_ELEMENT)
public class RoleValidator extends FramesenseAnnotator {
  /** How a label is judged. */
  public static final String PARAM_METHOD = "method";

  @ConfigurationParameter(
      name = PARAM_METHOD,
      defaultValue = "LEARNED",
      description = "LEARNED, or one of the paper's EXACT, PATH, WUP, LIN and JCN.")
  private ValidationMethod method;

  /** Reject a label that scores less than this. */
  public static final String PARAM_THRESHOLD = "threshold";

  @ConfigurationParameter(
      name = PARAM_THRESHOLD,
      mandatory = false,
      description = "Reject a label that scores less than this. Each method has its own default.")
  private @Nullable Float threshold;

  /** Propose another role or boundary for a rejected label. */
  public static final String PARAM_REPAIR = "repair";

  @ConfigurationParameter(
      name = PARAM_REPAIR,
      defaultValue = "false",
      description =
          "Propose another role or boundary for a rejected label where the role model is confident of one.")
  private boolean repair;

  /** The preferences that the paper's methods score against. */
  public static final String PARAM_PREFERENCES_LOCATION = "preferencesLocation";

  @ConfigurationParameter(
      name = PARAM_PREFERENCES_LOCATION,
      mandatory = false,
      description = "The preferences that the paper's methods score against.")
  private @Nullable String preferencesLocation;

  @Override
  protected void load() {
    Validator.load(modelLocation);
    Preferences.load(preferencesLocation);
  }

  @Override
  protected void annotate(JCas cas) {
    Validator validator = Validator.load(modelLocation);
    Validator.Settings settings =
        new Validator.Settings(
            method,
            threshold == null ? null : Double.valueOf(threshold),
            repair,
            Preferences.load(preferencesLocation));
    mapEncoded(
            cas,
            withSenses(cas, framedSentences(cas)),
            (sentence, encoding) -> validator.judge(sentence, encoding, settings))
        .forEach(sentence -> CasLabels.updateRoles(cas, sentence));
  }
}
