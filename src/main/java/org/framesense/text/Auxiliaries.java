package org.framesense.text;

import java.util.Set;
import java.util.stream.IntStream;

/**
 * Tells auxiliaries from main verbs by the words around them. Tags do not: Penn calls both verbs,
 * and Universal Dependencies calls the copula an auxiliary.
 */
public final class Auxiliaries {
  private static final Set<String> MODALS =
      Set.of(
          "can", "ca", "could", "may", "might", "must", "shall", "sha", "should", "will", "wo",
          "would", "ought", "'ll", "'d");
  private static final Set<String> PRIMARY = Set.of("be", "have", "do");
  private static final int LONGEST_SUBJECT = 5;
  private static final int LONGEST_QUESTION = 80;

  private static final Set<String> BEFORE_VERB = Set.of("not", "n't", "all", "both");

  private Auxiliaries() {}

  public static boolean isModal(String lowerWord) {
    return MODALS.contains(lowerWord);
  }

  /** Whether the token is a form of "be", "have" or "do". */
  public static boolean isPrimary(Token token) {
    return token.tag().isVerb() && PRIMARY.contains(token.lowerLemma());
  }

  public static boolean isAuxiliary(Sentence sentence, int index) {
    Token token = sentence.token(index);
    if (!isPrimary(token)) {
      return token.tag() == Tag.AUX;
    }
    boolean inverted =
        !isSubject(sentence, index - 1)
            && IntStream.range(index, Math.min(sentence.size(), index + LONGEST_QUESTION))
                .anyMatch(i -> sentence.token(i).word().startsWith("?"));
    int next = index + 1;
    while (next - index <= LONGEST_SUBJECT
        && (isAdverbial(sentence, next) || (inverted && isNominal(sentence.tag(next))))) {
      next++;
    }
    boolean isDo = token.lowerLemma().equals("do");
    if (isDo && sentence.lowerWord(index + 1).matches("not|n't")) {
      return true;
    }
    return sentence.tag(next).isVerb()
        && !isModal(sentence.lowerWord(next))
        && (!isDo || sentence.lowerWord(next).equals(sentence.token(next).lowerLemma()));
  }

  private static boolean isSubject(Sentence sentence, int index) {
    return isNominal(sentence.tag(index)) && !sentence.lowerWord(index).startsWith("wh");
  }

  private static boolean isAdverbial(Sentence sentence, int index) {
    return sentence.tag(index) == Tag.ADV || BEFORE_VERB.contains(sentence.lowerWord(index));
  }

  private static boolean isNominal(Tag tag) {
    return tag.isNoun() || tag == Tag.PRON || tag == Tag.DET || tag == Tag.ADJ;
  }
}
