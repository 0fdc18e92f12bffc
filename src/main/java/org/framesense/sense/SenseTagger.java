package org.framesense.sense;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.framesense.neural.Encoding;
import org.framesense.neural.Ranker;
import org.framesense.neural.Vectors;
import org.framesense.store.ModelFile;
import org.framesense.store.Models;
import org.framesense.text.PhraseSpotter;
import org.framesense.text.Range;
import org.framesense.text.SenseLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.wordnet.NameClass;
import org.framesense.wordnet.WordNetSense;
import org.jspecify.annotations.Nullable;

/** Gives the content words, multiwords and names of a tagged sentence their WordNet senses. */
public final class SenseTagger {
  public static final String NAME = "senses";
  private static final List<NameClass> CLASSES = List.of(NameClass.values());

  private record Choice(Mention mention, SenseLabel label) {}

  private final SenseRows rows;
  private final Ranker ranker;

  public SenseTagger(ModelFile model) {
    rows = new SenseRows(model);
    ranker = new Ranker(SenseQuestions.NETWORK, model);
  }

  /** The model at the location, or the shipped one. */
  public static SenseTagger load(@Nullable String location) {
    return Models.load(NAME, location, SenseTagger.class, SenseTagger::new);
  }

  /** The labels in order. That of a phrasal verb in two parts spans the verb. */
  public List<SenseLabel> tag(Sentence sentence, Encoding encoding) {
    return tag(sentence, encoding, token -> true);
  }

  /** The labels of those words and phrases that hold a wanted token. */
  public List<SenseLabel> tag(Sentence sentence, Encoding encoding, IntPredicate wanted) {
    SenseQuestions questions = new SenseQuestions(rows, sentence, encoding, SensePrior.WORDNET);
    List<Mention> mentions =
        Mentions.in(sentence).stream()
            .filter(mention -> mention.phrase().tokens().anyMatch(wanted))
            .toList();
    Iterator<float[]> ranked =
        ranker
            .rank(mentions.stream().filter(SenseTagger::isOpen).map(questions::about).toList())
            .iterator();
    List<Choice> choices = new ArrayList<>();
    for (Mention mention : mentions) {
      choose(sentence, mention, isOpen(mention) ? ranked.next() : new float[] {1})
          .ifPresent(label -> choices.add(new Choice(mention, label)));
    }
    choices.sort(Comparator.comparingInt(choice -> -choice.mention().phrase().size()));
    return PhraseSpotter.withoutOverlaps(choices.stream(), choice -> choice.mention().phrase())
        .stream()
        .map(Choice::label)
        .sorted(Comparator.comparing(SenseLabel::span))
        .toList();
  }

  /** The probability of each of the given senses for these tokens. */
  public float[] probabilities(
      Sentence sentence, Encoding encoding, Range range, List<WordNetSense> senses) {
    return probabilities(sentence, encoding, range, senses, SensePrior.WORDNET);
  }

  /** The same without regard to how frequent the senses are, as suits a dictionary's examples. */
  public float[] probabilitiesInExample(
      Sentence sentence, Encoding encoding, Range range, List<WordNetSense> senses) {
    return probabilities(sentence, encoding, range, senses, SensePrior.NONE);
  }

  private float[] probabilities(
      Sentence sentence,
      Encoding encoding,
      Range range,
      List<WordNetSense> senses,
      SensePrior prior) {
    Mention mention =
        new Mention(
            new PhraseSpotter.Phrase(senses.get(0).lemma(), List.of(range)),
            Mention.Kind.WORD,
            senses);
    return ranker
        .rank(List.of(new SenseQuestions(rows, sentence, encoding, prior).about(mention)))
        .get(0);
  }

  private static boolean isOpen(Mention mention) {
    return mention.kind() != Mention.Kind.WORD || mention.senses().size() > 1;
  }

  private static Optional<SenseLabel> choose(
      Sentence sentence, Mention mention, float[] probabilities) {
    Span span = sentence.span(mention.range());
    int count = mention.senses().size();
    float inWordNet = 0;
    for (int i = 0; i < count; i++) {
      inWordNet += probabilities[i];
    }
    boolean name = mention.kind() == Mention.Kind.NAME;
    // WordNet's "New York" is surely meant; its "Smith" or "Rob" need not be.
    boolean certain = name && count > 0 && mention.range().size() > 1;
    if (certain || inWordNet >= (name ? 0.4 : 0.5)) {
      int best = Vectors.argmax(probabilities, count);
      return Optional.of(
          new SenseLabel(
              span,
              mention.senses().get(best),
              (double) probabilities[best] / (certain ? inWordNet : 1)));
    }
    if (!name) {
      return Optional.empty();
    }
    float[] classes = Arrays.copyOfRange(probabilities, count, count + CLASSES.size());
    NameClass chosen =
        sentence.names().stream()
            .filter(given -> given.span().equals(span))
            .flatMap(given -> Stream.ofNullable(given.nameClass()))
            .findFirst()
            .orElse(CLASSES.get(Vectors.argmax(classes)));
    return Optional.of(
        new SenseLabel(span, chosen.sense(), (double) classes[CLASSES.indexOf(chosen)]));
  }
}
