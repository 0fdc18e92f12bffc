package org.framesense.link;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.framesense.neural.Encoding;
import org.framesense.sense.SenseTagger;
import org.framesense.text.Names;
import org.framesense.text.Range;
import org.framesense.text.SenseLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Tag;
import org.framesense.wordnet.NameClass;
import org.framesense.wordnet.Synset;

/**
 * Corrects the class of a name that WordNet lacks and Wikipedia knows: a sentence seldom shows that
 * Microsoft is no person.
 */
public final class KnownNames {
  private static final int LEAST_LINKS = 8;
  private static final double LEAST_SHARE = 0.8;
  private static final Synset SOCIAL_GROUP = Synset.of("07950920-n");

  private KnownNames() {}

  /** The sentence with the tagger's senses, so corrected. The host's named entities stand. */
  public static Sentence withSenses(Sentence sentence, Encoding encoding, SenseTagger tagger) {
    List<SenseLabel> senses = tagger.tag(sentence, encoding);
    return sentence.withSenses(
        sentence.names().isEmpty()
            ? senses.stream().map(label -> corrected(sentence, label).orElse(label)).toList()
            : senses);
  }

  private static Optional<SenseLabel> corrected(Sentence sentence, SenseLabel label) {
    Range range = sentence.range(label.span());
    if (sentence.tag(range.last()) != Tag.PROPN
        || !NameClass.isClass(label.synset())
        || Names.isTitle(sentence, range.from() - 1)) {
      return Optional.empty();
    }
    String name = sentence.phrase(range);
    List<LinkTables.Target> targets = LinkTables.shipped().anchor(name).targets();
    double links = targets.stream().mapToInt(LinkTables.Target::capitalised).sum();
    return targets.stream()
        .limit(1)
        .filter(
            target ->
                target.capitalised() >= Math.max(LEAST_LINKS, LEAST_SHARE * links)
                    && Titles.key(target.page().title()).startsWith(Titles.key(name)))
        .flatMap(
            target ->
                Stream.ofNullable(target.page().synset())
                    .flatMap(
                        kind ->
                            Arrays.stream(NameClass.values())
                                .filter(
                                    one ->
                                        kind.isA(
                                            one == NameClass.ORGANISATION
                                                ? SOCIAL_GROUP
                                                : one.synset())))
                    .map(
                        one ->
                            new SenseLabel(
                                label.span(), one.sense(), target.capitalised() / (links + 1))))
        .findFirst()
        .filter(
            known ->
                !known.synset().equals(label.synset())
                    && requireNonNull(known.score()) > requireNonNull(label.score()));
  }
}
