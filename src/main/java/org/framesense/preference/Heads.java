package org.framesense.preference;

import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.framesense.text.Auxiliaries;
import org.framesense.text.PhraseSpotter;
import org.framesense.text.Range;
import org.framesense.text.Sentence;
import org.framesense.text.Tag;

/**
 * Finds the word that says what a role's filler is, from a parse if there is one, else from tags.
 */
public final class Heads {
  private static final Set<String> QUANTITIES =
      Set.of(
          "lot",
          "lots",
          "number",
          "couple",
          "plenty",
          "kind",
          "sort",
          "type",
          "dozen",
          "hundred",
          "thousand",
          "million",
          "majority",
          "rest",
          "half",
          "bit",
          "pair",
          "percent",
          "%",
          "one");
  private static final Set<String> PARTITIVES =
      Set.of(
          "some", "many", "most", "all", "none", "each", "both", "few", "several", "any", "much",
          "either", "neither");
  private static final Set<String> SUBJECTS =
      Set.of("i", "he", "she", "we", "they", "there", "it", "you");
  private static final Set<String> CLAUSE_OPENERS = Set.of("when", "where", "how", "why", "what");

  private Heads() {}

  /** The index of the head. In a prepositional phrase it is the noun; in a clause, the verb. */
  public static int of(Sentence sentence, Range filler) {
    return sentence.governors().isEmpty()
        ? fromTags(sentence, filler)
        : fromParse(sentence, filler);
  }

  private static int fromParse(Sentence sentence, Range filler) {
    IntPredicate inside = index -> index >= filler.from() && index < filler.to();
    int root =
        filler
            .indices()
            .filter(i -> sentence.tag(i) != Tag.PUNCT && !inside.test(sentence.governors().get(i)))
            .findFirst()
            .orElse(filler.from());
    // Some schemes make a preposition the head of its noun.
    return sentence.tag(root) != Tag.ADP
        ? root
        : filler
            .indices()
            .filter(i -> sentence.governors().get(i) == root && sentence.tag(i) != Tag.PUNCT)
            .max()
            .orElse(root);
  }

  private static int fromTags(Sentence sentence, Range filler) {
    int start = filler.from();
    while (start < filler.last() && leadsIn(sentence, start)) {
      start++;
    }
    int end = start;
    while (end < filler.to() && continuesPhrase(sentence, start, end, filler.to())) {
      end++;
    }
    OptionalInt verb =
        IntStream.range(end, filler.to()).filter(i -> sentence.tag(i) == Tag.VERB).findFirst();
    if (end == start
        || (verb.isPresent()
            && (CLAUSE_OPENERS.contains(sentence.lowerWord(start)) || isSubject(sentence, end)))) {
      return verb.orElse(end == start ? start : end - 1);
    }
    int head = headOfPhrase(sentence, new Range(start, end));
    boolean quantity =
        sentence.tag(head) == Tag.NUM
            || QUANTITIES.contains(sentence.token(head).lowerLemma())
            || PARTITIVES.contains(sentence.lowerWord(head));
    return quantity && end + 1 < filler.to() && sentence.lowerWord(end).equals("of")
        ? fromTags(sentence, new Range(end, filler.to()))
        : head;
  }

  private static boolean leadsIn(Sentence sentence, int index) {
    Tag tag = sentence.tag(index);
    return tag == Tag.ADP
        || tag == Tag.PUNCT
        || tag == Tag.CCONJ
        || ((tag == Tag.ADV || sentence.lowerWord(index).matches("because|according|due"))
            && sentence.tag(index + 1) == Tag.ADP);
  }

  private static boolean continuesPhrase(Sentence sentence, int start, int index, int limit) {
    Tag before = index == start ? Tag.NONE : sentence.tag(index - 1);
    String word = sentence.lowerWord(index);
    boolean afterNoun =
        before.isNoun()
            || (before == Tag.PRON && !PhraseSpotter.isPossessive(sentence.lowerWord(index - 1)));
    boolean more = index + 1 < limit;
    return switch (sentence.tag(index)) {
      case NOUN, PROPN, NUM, SYM, X -> true;
      case DET, PRON -> !afterNoun;
      case ADJ -> !afterNoun || (more && sentence.tag(index + 1).isNoun());
      case ADV -> !afterNoun;
      case VERB ->
          more
              && (sentence.lowerWord(index - 1).equals("-")
                  || (index > start
                      && !afterNoun
                      && before != Tag.ADV
                      && sentence.tag(index + 1).isNoun()));
      case PART -> !word.equals("to");
      case PUNCT, CCONJ ->
          more
              && (word.equals("-")
                  || word.equals("&")
                  || before == Tag.ADJ
                  || (word.equals("\"") && !afterNoun));
      default -> false;
    };
  }

  /** Whether the phrase that ends here is followed by a finite verb rather than by a participle. */
  private static boolean isSubject(Sentence sentence, int end) {
    int next = sentence.tag(end) == Tag.ADV ? end + 1 : end;
    Tag afterVerb = sentence.tag(next + 1);
    String verb = sentence.lowerWord(next);
    return sentence.tag(next).isVerb()
        && !verb.endsWith("ing")
        && (sentence.tag(next) == Tag.AUX
            || Auxiliaries.isPrimary(sentence.token(next))
            || SUBJECTS.contains(sentence.lowerWord(end - 1))
            || verb.endsWith("s")
            || afterVerb == Tag.DET
            || afterVerb == Tag.PRON
            || (afterVerb == Tag.PROPN && !verb.matches("named|called|dubbed|entitled|titled")));
  }

  private static int headOfPhrase(Sentence sentence, Range phrase) {
    return phrase
        .indices()
        .filter(i -> sentence.tag(i).isNoun())
        .max()
        .orElse(
            phrase
                .indices()
                .filter(i -> sentence.tag(i) != Tag.PART && sentence.tag(i) != Tag.PUNCT)
                .max()
                .orElse(phrase.last()));
  }
}
