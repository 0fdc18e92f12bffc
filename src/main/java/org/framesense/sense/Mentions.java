package org.framesense.sense;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.framesense.text.Auxiliaries;
import org.framesense.text.Lemmatizer;
import org.framesense.text.Names;
import org.framesense.text.PhraseSpotter;
import org.framesense.text.PhraseSpotter.Phrase;
import org.framesense.text.Range;
import org.framesense.text.Sentence;
import org.framesense.text.Tag;
import org.framesense.text.Token;
import org.framesense.wordnet.Morphology;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetSense;

/** Finds the mentions of a tagged sentence. They overlap; the tagger chooses among them. */
final class Mentions {
  private static final PhraseSpotter MULTIWORDS = new PhraseSpotter(WordNet.lemmas());

  private Mentions() {}

  static List<Mention> in(Sentence sentence) {
    List<Range> names = Names.in(sentence);
    List<Mention> mentions = new ArrayList<>(multiwords(sentence));
    // Of a name and a multiword, the one that holds the other stands for both.
    mentions.removeIf(
        multiword ->
            names.stream()
                .anyMatch(
                    name ->
                        name.from() <= multiword.range().from()
                            && multiword.range().to() <= name.to()));
    BitSet inName = new BitSet();
    for (Range name : names) {
      mentions.add(name(sentence, name));
      inName.set(name.from(), name.to());
    }
    for (int i = inName.nextClearBit(0); i < sentence.size(); i = inName.nextClearBit(i + 1)) {
      word(sentence, i).ifPresent(mentions::add);
    }
    return mentions;
  }

  static List<Mention> multiwords(Sentence sentence) {
    List<Mention> mentions = new ArrayList<>();
    for (Phrase phrase : MULTIWORDS.spot(sentence)) {
      List<WordNetSense> senses =
          Arrays.stream(Pos.values())
              .filter(pos -> suits(sentence, phrase, pos))
              .flatMap(pos -> WordNet.senses(phrase.entry(), pos).stream())
              .toList();
      if (!senses.isEmpty()) {
        mentions.add(new Mention(phrase, Mention.Kind.OPTIONAL, senses));
      }
    }
    return mentions;
  }

  private static boolean suits(Sentence sentence, Phrase phrase, Pos pos) {
    Range range = phrase.first();
    boolean asWritten =
        phrase.parts().size() == 1
            && sentence
                .phrase(range)
                .replace('-', ' ')
                .equalsIgnoreCase(phrase.entry().replace('-', ' '));
    return switch (pos) {
      case VERB -> sentence.tag(range.from()) == Tag.VERB;
      case NOUN -> asWritten || (range.size() > 1 && sentence.tag(range.from()) != Tag.VERB);
      case ADJECTIVE, ADVERB -> asWritten;
    };
  }

  static Mention name(Sentence sentence, Range range) {
    String written = sentence.phrase(range).toLowerCase(Locale.ROOT);
    List<WordNetSense> senses =
        senses(written, Pos.NOUN, spelling -> Morphology.lemmas(spelling, Pos.NOUN));
    return new Mention(new Phrase(written, List.of(range)), Mention.Kind.NAME, senses);
  }

  static Optional<Mention> word(Sentence sentence, int index) {
    Token token = sentence.token(index);
    Pos pos = token.tag().pos();
    if (pos == null) {
      return Optional.empty();
    }
    // "glasses" and "greater" have senses of their own beside those of their lemmas.
    List<WordNetSense> senses =
        Stream.of(token.lowerLemma(), pos == Pos.VERB ? token.lowerLemma() : token.lowerWord())
            .distinct()
            .flatMap(lemma -> senses(lemma, pos, List::of).stream())
            .distinct()
            .toList();
    if (senses.isEmpty()) {
      senses = inAnyCategory(token, pos);
    }
    Mention.Kind kind = Auxiliaries.isPrimary(token) ? Mention.Kind.OPTIONAL : Mention.Kind.WORD;
    return senses.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Mention(new Phrase(token.lowerLemma(), List.of(Range.of(index))), kind, senses));
  }

  /** A word that WordNet knows only in another category is most often mistagged. */
  private static List<WordNetSense> inAnyCategory(Token token, Pos tagged) {
    List<Pos> order =
        tagged == Pos.ADVERB
            ? List.of(tagged, Pos.ADJECTIVE)
            : List.of(tagged, Pos.ADJECTIVE, Pos.NOUN, Pos.VERB);
    return order.stream()
        .map(pos -> senses(token.lowerWord(), pos, spelling -> Morphology.lemmas(spelling, pos)))
        .filter(senses -> !senses.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private static List<WordNetSense> senses(
      String word, Pos pos, Function<String, List<String>> lemmas) {
    for (String spelling : Lemmatizer.spellings(word)) {
      List<WordNetSense> senses =
          lemmas.apply(spelling).stream()
              .flatMap(lemma -> WordNet.senses(lemma, pos).stream())
              .toList();
      if (!senses.isEmpty()) {
        return senses;
      }
    }
    return List.of();
  }
}
