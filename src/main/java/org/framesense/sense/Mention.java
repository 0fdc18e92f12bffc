package org.framesense.sense;

import java.util.List;
import org.framesense.text.PhraseSpotter.Phrase;
import org.framesense.text.Range;
import org.framesense.wordnet.WordNetSense;

/** Words that may have one of these senses. */
record Mention(Phrase phrase, Kind kind, List<WordNetSense> senses) {
  /** Decides which answers there are beside the senses. */
  enum Kind {
    WORD,
    /** Can turn out to be no unit of meaning: a multiword, or a possible auxiliary. */
    OPTIONAL,
    /** Can be a person, organisation, location or other thing that WordNet lacks. */
    NAME
  }

  Range range() {
    return phrase.first();
  }
}
