package org.framesense.text;

import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNetSense;
import org.jspecify.annotations.Nullable;

/**
 * The sense of a word, multiword or name.
 *
 * @param score its probability; null for a label from a corpus
 */
public record SenseLabel(Span span, WordNetSense sense, @Nullable Double score) {
  public Synset synset() {
    return sense.synset();
  }
}
