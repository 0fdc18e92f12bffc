package org.framesense;

import org.framesense.uima.FrameAnnotator;
import org.framesense.uima.FramesenseAnnotator;
import org.framesense.uima.PreferenceScorer;
import org.framesense.uima.RoleAnnotator;
import org.framesense.uima.SenseAnnotator;
import org.framesense.uima.WikipediaLinker;

/** The layers of analysis, in the order in which they are added. */
public enum Layer {
  SENSES(SenseAnnotator.class),
  LINKS(WikipediaLinker.class),
  FRAMES(FrameAnnotator.class),
  ROLES(RoleAnnotator.class),
  FIT(PreferenceScorer.class);

  private final Class<? extends FramesenseAnnotator> engine;

  Layer(Class<? extends FramesenseAnnotator> engine) {
    this.engine = engine;
  }

  public Class<? extends FramesenseAnnotator> engine() {
    return engine;
  }
}
