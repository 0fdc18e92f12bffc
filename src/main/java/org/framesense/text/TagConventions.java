package org.framesense.text;

import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Brings the tags of any tagger to one convention, on the points where taggers differ. */
public final class TagConventions {
  private static final Set<String> SUBORDINATORS =
      Set.of(
          "although", "because", "if", "that", "though", "unless", "whereas", "whether", "while");

  private static final Set<String> PRONOUNS =
      Set.of("it", "he", "she", "me", "us", "who", "its", "his");

  private TagConventions() {}

  /**
   * The sentence as the models expect it: with lemmas, auxiliaries apart from main verbs and the
   * copula, and the preposition "to" apart from the infinitive marker.
   */
  public static Sentence apply(Sentence tagged) {
    Sentence sentence = Lemmatizer.complete(tagged);
    return sentence.withTokens(
        IntStream.range(0, sentence.size())
            .mapToObj(i -> sentence.token(i).with(tag(sentence, i)))
            .toList());
  }

  private static Tag tag(Sentence sentence, int index) {
    Token token = sentence.token(index);
    String word = token.lowerWord();
    if (Auxiliaries.isPrimary(token)) {
      return Auxiliaries.isAuxiliary(sentence, index) ? Tag.AUX : Tag.VERB;
    }
    if (token.tag() == Tag.VERB
        && Auxiliaries.isModal(word)
        && !word.equals("will")
        && !word.equals("can")) {
      return Tag.AUX;
    }
    if (word.equals("to")) {
      int next = sentence.tag(index + 1) == Tag.ADV ? index + 2 : index + 1;
      return sentence.tag(next).isVerb()
              && !(sentence.lowerWord(next).endsWith("ing")
                  && StringUtils.containsAny(
                      StringUtils.substring(sentence.lowerWord(next), 0, -3), "aeiouy"))
          ? Tag.PART
          : Tag.ADP;
    }
    // WordNet would take these for information technology, helium, Maine and the like.
    if (token.tag().isNoun() && PRONOUNS.contains(token.word())) {
      return Tag.PRON;
    }
    if (word.equals("not") || word.equals("n't")) {
      return Tag.ADV;
    }
    if (token.tag() == Tag.ADP || token.tag() == Tag.SCONJ) {
      return SUBORDINATORS.contains(word) ? Tag.SCONJ : Tag.ADP;
    }
    return token.tag();
  }
}
