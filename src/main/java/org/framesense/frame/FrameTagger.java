package org.framesense.frame;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.framesense.mapnet.Mapping;
import org.framesense.mapnet.Pair;
import org.framesense.neural.Encoding;
import org.framesense.neural.Ranker;
import org.framesense.neural.Vectors;
import org.framesense.store.ModelFile;
import org.framesense.store.Models;
import org.framesense.text.Auxiliaries;
import org.framesense.text.FrameLabel;
import org.framesense.text.Names;
import org.framesense.text.PhraseSpotter;
import org.framesense.text.Range;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.text.Token;
import org.framesense.wordnet.Pos;
import org.jspecify.annotations.Nullable;

/** Finds the targets of a tagged English sentence and their frames, within FrameNet's lexicon. */
public final class FrameTagger {
  public static final String NAME = "frames";

  private static final double LEAST_SUPPORT = 0.05;
  private static final double SUPPORT_OF_OTHER_SENSES = 0.3;

  private record Choice(Target target, FrameLabel label) {}

  private final FrameQuestions questions;
  private final FrameLexicon lexicon;
  private final Usage usage;
  private final Ranker ranker;
  private final float threshold;

  public FrameTagger(ModelFile model) {
    questions = new FrameQuestions(model);
    lexicon = questions.lexicon();
    usage = Usage.read(model);
    ranker = new Ranker(FrameQuestions.NETWORK, model);
    threshold = model.floats("threshold").get(0);
  }

  /** The model at the location, or the shipped one. */
  public static FrameTagger load(@Nullable String location) {
    return Models.load(NAME, location, FrameTagger.class, FrameTagger::new);
  }

  public FrameLexicon lexicon() {
    return lexicon;
  }

  /** The labels in order. A score is the probability of the frame, given that there is one. */
  public List<FrameLabel> tag(Sentence sentence, Encoding encoding) {
    List<Target> targets =
        Target.in(sentence, lexicon).stream().filter(target -> canEvoke(sentence, target)).toList();
    List<float[]> ranked =
        ranker.rank(
            targets.stream()
                .map(target -> questions.about(sentence, encoding, target, usage, true))
                .toList());
    List<Choice> choices = new ArrayList<>();
    for (int i = 0; i < targets.size(); i++) {
      Target target = targets.get(i);
      // The annotators passed over many plain nouns and verbs, but few function words, and few
      // phrases other than verbs.
      boolean content =
          target.phrase().size() == 1
              ? sentence.tag(target.phrase().first().from()).pos() != null
              : sentence.senses().stream()
                  .anyMatch(
                      sense ->
                          sense.synset().pos() == Pos.VERB
                              && sense.sense().lemma().equals(target.phrase().entry()));
      if (1 - ranked.get(i)[target.units().size()]
          >= (content ? threshold : Math.max(threshold, 0.4))) {
        choices.add(new Choice(target, label(sentence, target, ranked.get(i))));
      }
    }
    choices.sort(Comparator.comparingInt(choice -> -choice.target().phrase().size()));
    return PhraseSpotter.withoutOverlaps(choices.stream(), choice -> choice.target().phrase())
        .stream()
        .map(Choice::label)
        .sorted(Comparator.comparing(FrameLabel::span))
        .toList();
  }

  /** The frame of words that are known to be a target; empty when the lexicon lacks them. */
  public Optional<FrameLabel> identify(
      Sentence sentence, Encoding encoding, List<Span> parts, @Nullable String unit) {
    List<Range> ranges = parts.stream().map(sentence::range).toList();
    Optional<Target> target =
        unit != null
            ? Optional.of(Target.of(sentence, parts, unit, lexicon))
            : Target.in(sentence, lexicon).stream()
                .filter(found -> found.phrase().parts().equals(ranges))
                .findFirst();
    return target
        .filter(found -> !found.units().isEmpty() && ranges.get(0).size() > 0)
        .map(
            found ->
                label(
                    sentence,
                    found,
                    ranker
                        .rank(List.of(questions.about(sentence, encoding, found, usage, false)))
                        .get(0)));
  }

  /**
   * What the model makes of another's label; a half for each where it does not know the word.
   *
   * @param ofFrame the probability of that frame, given that there is one
   * @param ofTarget the probability that the words evoke any
   */
  public record Opinion(double ofFrame, double ofTarget) {}

  /**
   * An opinion of each of the sentence's frames, whose names in FrameNet 1.7 the function gives.
   */
  public List<Opinion> opinions(
      Sentence sentence, Encoding encoding, Function<FrameLabel, String> name) {
    List<Target> targets = Target.in(sentence, lexicon);
    List<float[]> ranked =
        ranker.rank(
            targets.stream()
                .map(target -> questions.about(sentence, encoding, target, usage, true))
                .toList());
    return sentence.frames().stream()
        .map(
            label ->
                IntStream.range(0, targets.size())
                    .filter(
                        i -> targets.get(i).phrase().first().equals(sentence.range(label.span())))
                    .mapToObj(
                        i ->
                            new Opinion(
                                probability(targets.get(i), ranked.get(i), name.apply(label)),
                                1 - ranked.get(i)[targets.get(i).units().size()]))
                    .max(Comparator.comparingDouble(Opinion::ofFrame))
                    .orElse(new Opinion(0.5, 0.5)))
        .toList();
  }

  /** The baseline: the unit's frame that the training documents have most often. */
  Optional<String> mostFrequentFrame(String unit) {
    return lexicon.unitsLike(unit).stream()
        .max(Comparator.comparingInt(usage.ofUnit()::applyAsInt))
        .map(lexicon::frame);
  }

  /**
   * An auxiliary is no target, and a name is not the word that it is spelt like ("Rob", "Bill").
   */
  private boolean canEvoke(Sentence sentence, Target target) {
    Range range = target.phrase().first();
    Token token = sentence.token(range.from());
    if (token.tag() == Tag.AUX && Auxiliaries.isPrimary(token) && target.phrase().size() == 1) {
      return false;
    }
    if (token.tag() != Tag.PROPN
        || target.phrase().size() > 1
        || Names.isTitle(sentence, range.from())) {
      return true;
    }
    return target.units().stream()
            .anyMatch(unit -> Character.isUpperCase(lexicon.name(unit).charAt(0)))
        || usage.evoked().applyAsInt(target.use(sentence)) >= 2;
  }

  /**
   * The sense model has read other text than FrameNet's, so the frames of the word's sense, if it
   * has one, count as a second opinion.
   */
  private float[] withSense(Sentence sentence, Target target, float[] probabilities) {
    float[] weighed = probabilities.clone();
    int begin = sentence.token(target.phrase().first().from()).span().begin();
    sentence.senses().stream()
        .filter(sense -> sense.span().begin() == begin && target.units().size() > 1)
        .findFirst()
        .ifPresent(
            sense -> {
              List<Pair> pairs = Mapping.load(null).pairs(sense.synset());
              double sure = requireNonNullElse(sense.score(), 1.0);
              for (int i = 0; i < target.units().size(); i++) {
                String frame = lexicon.frame(target.units().get(i));
                double mapped =
                    pairs.stream()
                        .filter(pair -> pair.frame().equals(frame))
                        .mapToDouble(Pair::probability)
                        .max()
                        .orElse(0);
                weighed[i] *=
                    (float) (LEAST_SUPPORT + sure * mapped + (1 - sure) * SUPPORT_OF_OTHER_SENSES);
              }
            });
    return weighed;
  }

  private FrameLabel label(Sentence sentence, Target target, float[] ranked) {
    float[] probabilities = withSense(sentence, target, ranked);
    int best = Vectors.argmax(probabilities, target.units().size());
    String frame = lexicon.frame(target.units().get(best));
    return new FrameLabel(
        target.parts(sentence),
        frame,
        lexicon.name(target.units().get(best)),
        probability(target, probabilities, frame),
        false,
        List.of());
  }

  private double probability(Target target, float[] probabilities, String frame) {
    double ofFrame = 0;
    double ofAny = Double.MIN_NORMAL;
    for (int i = 0; i < target.units().size(); i++) {
      ofAny += probabilities[i];
      ofFrame += lexicon.frame(target.units().get(i)).equals(frame) ? probabilities[i] : 0;
    }
    return ofFrame / ofAny;
  }
}
