package org.framesense.mapnet.paper;

import java.util.List;

/** The paper's five groups of features, with the names of their values. */
public enum FeatureGroup {
  STEM_OVERLAP("stemsOfDefinition stemsOfGloss"),
  PREVALENCE("prevalentDomain prevalentSynset"),
  CROSS_LINGUAL("parallelism"),
  SIMPLE_OVERLAP("simpleOverlap"),
  EXTENDED_OVERLAP("extendedOverlap");

  private final String names;

  FeatureGroup(String names) {
    this.names = names;
  }

  public List<String> names() {
    return List.of(names.split(" "));
  }
}
