package org.framesense.validation;

import java.util.Locale;
import org.framesense.preference.FitMeasure;

/** How a label is judged. All but the first are the paper's: a threshold on the filler's fit. */
public enum ValidationMethod {
  LEARNED(FitMeasure.CALIBRATED),
  EXACT(FitMeasure.EXACT),
  PATH(FitMeasure.PATH),
  WUP(FitMeasure.WUP),
  LIN(FitMeasure.LIN),
  JCN(FitMeasure.JCN);

  private final FitMeasure measure;

  ValidationMethod(FitMeasure measure) {
    this.measure = measure;
  }

  public FitMeasure measure() {
    return measure;
  }

  String thresholdSection() {
    return "threshold." + this;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
