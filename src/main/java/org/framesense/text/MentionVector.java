package org.framesense.text;

import org.framesense.neural.Encoding;
import org.framesense.neural.Vectors;

/** What a ranker gets to see of a phrase in its sentence. */
public final class MentionVector {
  private static final int NEIGHBOURS = 2;

  private MentionVector() {}

  /** The phrase's states, the sentence's topic, and the words and tags on either side. */
  public static float[] of(Sentence sentence, Encoding encoding, PhraseSpotter.Phrase phrase) {
    Range first = phrase.first();
    int after = phrase.parts().get(phrase.parts().size() - 1).to();
    return Vectors.concat(
        encoding.mean(first.from(), first.to()),
        encoding.sentence(),
        encoding.layerMean(0, first.from() - NEIGHBOURS, first.from()),
        encoding.layerMean(0, after, after + NEIGHBOURS),
        sentence.tag(first.from() - 1).oneHot(),
        sentence.tag(after).oneHot(),
        new float[] {Vectors.flag(Names.isTitle(sentence, first.from() - 1))});
  }
}
