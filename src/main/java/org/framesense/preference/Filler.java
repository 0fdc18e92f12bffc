package org.framesense.preference;

import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.framesense.text.Range;
import org.framesense.text.SenseLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.text.Token;
import org.framesense.wordnet.NameClass;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Relation;
import org.framesense.wordnet.Synset;
import org.jspecify.annotations.Nullable;

/**
 * The head of a role's span and its type.
 *
 * @param head the head word, or the whole name or multiword that it is part of
 * @param synset a noun; null for a clause, an adverb, or a pronoun such as "it"
 */
public record Filler(Span head, @Nullable Synset synset) {
  private static final Set<String> PERSONAL =
      Set.of(
          ("i me my mine myself you your yours yourself yourselves he him his himself she her hers herself we us our ours "
                  + "ourselves they them their theirs themselves who whom whose whoever someone somebody anyone anybody everyone everybody nobody")
              .split(" "));

  private static final int GROUPS = 14;
  private static final Synset PEOPLE = Synset.of("07942152-n");

  /** The filler of a span in a sentence that has senses and perhaps links. */
  public static Filler of(Sentence sentence, Span span) {
    Range range = sentence.range(span);
    return range.size() == 0
        ? new Filler(span, null)
        : at(sentence, Heads.of(sentence, range), sentence.span(range));
  }

  /** The filler whose head is that token. */
  public static Filler at(Sentence sentence, int head, Span within) {
    Token token = sentence.token(head);
    if (PERSONAL.contains(token.lowerWord())
        && token.tag() != Tag.PROPN
        && !(token.tag() == Tag.NOUN && token.lowerWord().equals("mine"))) {
      return new Filler(token.span(), NameClass.PERSON.synset());
    }
    Optional<SenseLabel> sense =
        sentence.senses().stream()
            .filter(
                label -> label.span().contains(token.span()) && label.synset().pos() == Pos.NOUN)
            .findFirst();
    Synset synset = sense.map(SenseLabel::synset).orElse(null);
    Span words = sense.map(SenseLabel::span).filter(within::contains).orElse(token.span());
    // A name that WordNet has keeps that sense; a page knows more of any other than its class does.
    if (token.tag() == Tag.PROPN && (synset == null || NameClass.isClass(synset))) {
      synset =
          sentence.links().stream()
              .filter(link -> link.span().contains(words))
              .flatMap(link -> Stream.ofNullable(link.synset()))
              .findFirst()
              .orElse(synset);
    }
    return new Filler(words, synset == null ? null : asIndividuals(synset, token));
  }

  /** "People" and "troops" are plurals of persons, although WordNet files them as groups. */
  static Synset asIndividuals(Synset synset, Token head) {
    if (synset.lexicographerFile() != GROUPS) {
      return synset;
    }
    Optional<Synset> member =
        synset.related(Relation.MEMBER).stream()
            .filter(kind -> kind.isA(NameClass.PERSON.synset()))
            .findFirst();
    boolean onlyPlural =
        head.tag() == Tag.NOUN
            && head.lowerWord().endsWith("s")
            && synset.lemmas().contains(head.lowerWord());
    return synset.isA(PEOPLE)
        ? member.orElse(NameClass.PERSON.synset())
        : member.filter(unused -> onlyPlural).orElse(synset);
  }
}
