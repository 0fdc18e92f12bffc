package org.framesense.mapnet.paper;

import org.framesense.framenet.LexicalUnit;
import org.framesense.wordnet.Synset;

/** Computes one group of features for a unit and a synset. */
public interface PairFeatures {
  double[] of(FeatureGroup group, LexicalUnit unit, Synset synset);
}
