package org.framesense.text;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.framesense.neural.Vectors;
import org.framesense.store.Memo;
import org.framesense.wordnet.Morphology;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetSense;

/**
 * What the uncased encoder cannot see of a word: its capitals, its ending and its dictionary entry.
 */
public final class WordShapes {
  private static final List<String> ENDINGS =
      List.of("s", "ed", "ing", "ly", "er", "est", "al", "ic", "tion", ".");
  private static final Memo<String, float[]> BY_WORD = new Memo<>(WordShapes::of);

  private WordShapes() {}

  /** Whether capitals tell names from other words here: not in a headline, nor without any. */
  public static boolean caseMatters(Sentence sentence) {
    List<Token> longWords =
        sentence.tokens().stream()
            .filter(
                token -> token.word().length() > 3 && Character.isLetter(token.word().charAt(0)))
            .toList();
    return sentence.tokens().stream().anyMatch(Token::isCapitalised)
        && (longWords.size() < 3 || !longWords.stream().allMatch(Token::isCapitalised))
        && sentence.tokens().stream()
            .anyMatch(token -> token.word().chars().anyMatch(Character::isLowerCase));
  }

  /** Whether the word is capitalised although it starts no sentence or quotation. */
  public static boolean isMarkedCapital(Sentence sentence, int index) {
    return sentence.token(index).isCapitalised()
        && index > 0
        && !StringUtils.containsAny(sentence.lowerWord(index - 1), "\"'(:.!?*");
  }

  static float[] of(Sentence sentence, int index, boolean caseMatters) {
    Token token = sentence.token(index);
    float[] capitals = {
      Vectors.flag(caseMatters),
      Vectors.flag(caseMatters && token.isCapitalised()),
      Vectors.flag(caseMatters && isMarkedCapital(sentence, index)),
      Vectors.flag(
          caseMatters && token.word().length() > 1 && StringUtils.isAllUpperCase(token.word()))
    };

    return Vectors.concat(capitals, BY_WORD.of(token.lowerWord()));
  }

  private static float[] of(String word) {
    List<float[]> features = new ArrayList<>();
    for (Pos pos : Pos.values()) {
      List<String> lemmas = Morphology.lemmas(word, pos);
      List<WordNetSense> senses =
          lemmas.stream().flatMap(lemma -> WordNet.senses(lemma, pos).stream()).toList();
      // Coarse, because the counts come from the tagger's own training text.
      int count = senses.stream().mapToInt(WordNetSense::tagCount).sum();
      features.add(
          new float[] {
            Vectors.flag(lemmas.contains(word)),
            Vectors.flag(lemmas.stream().anyMatch(lemma -> !lemma.equals(word))),
            Vectors.logCount(senses.size()),
            Vectors.logCount(Math.max(0, count - 3)),
            Vectors.flag(!senses.isEmpty() && senses.get(0).isCapitalised())
          });
    }
    ENDINGS.forEach(ending -> features.add(new float[] {Vectors.flag(word.endsWith(ending))}));
    features.add(
        new float[] {
          Vectors.flag(word.chars().anyMatch(Character::isDigit)), Vectors.flag(word.contains("-"))
        });
    return Vectors.concat(features.toArray(float[][]::new));
  }
}
