package org.framesense.text;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.framesense.wordnet.Morphology;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.WordNet;

/** Gives tagged tokens their lemmas, from WordNet's morphology. */
public final class Lemmatizer {
  private static final Map<String, String> CONTRACTED =
      Map.of("n't", "not", "'m", "be", "'re", "be", "'ve", "have", "'ll", "will", "'d", "would");
  private static final Map<String, String> BEFORE_NOT =
      Map.of("ca", "can", "wo", "will", "sha", "shall", "ai", "be");

  private Lemmatizer() {}

  /** The sentence with a lemma on every token that had none. */
  public static Sentence complete(Sentence sentence) {
    return sentence.withTokens(
        IntStream.range(0, sentence.size())
            .mapToObj(
                i ->
                    sentence.token(i).lemma().isEmpty()
                        ? sentence.token(i).withLemma(lemma(sentence, i))
                        : sentence.token(i))
            .toList());
  }

  private static String lemma(Sentence sentence, int index) {
    Token token = sentence.token(index);
    String word = token.lowerWord();
    String expanded =
        (sentence.lowerWord(index + 1).equals("n't") ? BEFORE_NOT : CONTRACTED).get(word);
    if (expanded != null) {
      return expanded;
    }
    if (token.tag() == Tag.PROPN || word.equals("i")) {
      return token.word();
    }
    Pos pos = token.tag() == Tag.AUX ? Pos.VERB : token.tag().pos();
    if (pos == Pos.VERB && word.equals("'s")) {
      return "be";
    }
    // "to found" and "will lay" are base forms, although "find" and "lie" are more frequent.
    boolean infinitive =
        pos == Pos.VERB
            && (sentence.lowerWord(index - 1).equals("to")
                || Auxiliaries.isModal(sentence.lowerWord(index - 1)));
    if (pos == null || (infinitive && WordNet.has(word, pos))) {
      return word;
    }
    return spellings(word).stream()
        .filter(spelling -> !Morphology.lemmas(spelling, pos).isEmpty())
        .findFirst()
        .map(spelling -> Morphology.lemma(spelling, pos))
        .orElse(word);
  }

  /** The ways in which a lexicon may spell the lower-case word, likeliest first. */
  public static List<String> spellings(String word) {
    if (StringUtils.isAlpha(word) && StringUtils.isAsciiPrintable(word)) {
      return List.of(word);
    }
    String plain = StringUtils.stripAccents(word);
    return Stream.of(
            plain,
            plain.replace("-", ""),
            plain.replace('-', ' '),
            plain + ".",
            plain.replace(".", ""))
        .distinct()
        .toList();
  }
}
