package org.framesense.uima;

/** The names of the types that the engines declare as input and output. */
final class TypeNames {
  private static final String DKPRO = "de.tudarmstadt.ukp.dkpro.core.api.";
  static final String SENTENCE = DKPRO + "segmentation.type.Sentence";
  static final String TOKEN = DKPRO + "segmentation.type.Token";
  static final String LEMMA = DKPRO + "segmentation.type.Lemma";
  static final String POS = DKPRO + "lexmorph.type.pos.POS";
  static final String PREDICATE = DKPRO + "semantics.type.SemPred";
  static final String SENSE = "org.framesense.type.Sense";
  static final String LINK = "org.framesense.type.WikipediaLink";
  static final String FRAME = "org.framesense.type.Frame";
  static final String FRAME_ELEMENT = "org.framesense.type.FrameElement";

  private TypeNames() {}
}
