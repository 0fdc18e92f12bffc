package org.framesense.mapnet;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.framesense.framenet.LexicalUnit;
import org.framesense.text.Auxiliaries;
import org.framesense.text.FrameLabel;
import org.framesense.text.Range;
import org.framesense.text.SenseLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Synset;

/** Gives a word the frame of its sense. It needs no encoder. */
public record SenseFrames(Mapping mapping) {
  /** FrameNet already has the word in the frame, so a weaker pair will do. */
  private static final double LEAST_FOR_OWN_UNIT = 0.2;

  /** FrameNet has the word, but in other frames only, which speaks against this one. */
  private static final double LEAST_FOR_KNOWN_WORD = 0.75;

  /** Without the encoder's doubt, an induced label would be wrong too often. */
  private static final double LEAST_FOR_INDUCED = 0.4;

  /**
   * The frame of a synset, by the lemma and by probability.
   *
   * @param english whether the lemma is; any other is no unit of FrameNet's
   */
  public Optional<FrameLabel> label(Span span, Synset synset, String lemma, boolean english) {
    List<String> known = english ? mapping.framesInFrameNet(lemma, synset.pos()) : List.of();
    List<Pair> pairs = mapping.pairs(synset);
    Optional<Pair> own =
        pairs.stream()
            .filter(
                pair -> known.contains(pair.frame()) && pair.probability() >= LEAST_FOR_OWN_UNIT)
            .max(
                Comparator.comparingDouble(
                    pair -> pair.probability() + (pair.lemma().equals(lemma) ? 0.25 : 0)));
    return own.or(
            () ->
                pairs.stream()
                    .findFirst()
                    .filter(
                        pair ->
                            pair.probability()
                                >= (known.isEmpty() ? Mapping.ACCEPTED : LEAST_FOR_KNOWN_WORD)))
        .map(
            pair ->
                new FrameLabel(
                    List.of(span),
                    pair.frame(),
                    LexicalUnit.name(lemma, synset.pos()),
                    pair.probability(),
                    own.isEmpty(),
                    List.of()));
  }

  /**
   * Adds frames for those words of an English sentence with senses that FrameNet lacks altogether,
   * and takes away those of a verb that is part of an idiom.
   */
  public Sentence withInduced(Sentence sentence) {
    List<FrameLabel> labels = new ArrayList<>(sentence.frames());
    labels.removeIf(frame -> sentence.senses().stream().anyMatch(sense -> hides(sense, frame)));
    for (SenseLabel sense : sentence.senses()) {
      Range range = sentence.range(sense.span());
      String lemma = sense.sense().lemma();
      boolean taken =
          labels.stream().flatMap(frame -> frame.parts().stream()).anyMatch(sense.span()::overlaps);
      if (!taken
          && range.size() > 0
          && sentence.tag(range.last()) != Tag.PROPN
          && !Auxiliaries.isPrimary(sentence.token(range.from()))
          && (isPhrasal(sense)
              || mapping.framesInFrameNet(lemma, sense.synset().pos()).isEmpty())) {
        label(sense.span(), sense.synset(), lemma, true)
            .map(
                label ->
                    new FrameLabel(
                        label.parts(),
                        label.frame(),
                        label.unit(),
                        requireNonNull(label.score())
                            * Objects.requireNonNullElse(sense.score(), 1.0),
                        label.induced(),
                        List.of()))
            .filter(label -> requireNonNull(label.score()) >= LEAST_FOR_INDUCED)
            .ifPresent(labels::add);
      }
    }
    labels.sort(Comparator.comparing(FrameLabel::span));
    return sentence.withFrames(labels);
  }

  /**
   * "Give up" is no Giving, but "walk away" is still Self_motion, as the mapping of it or its
   * hypernym shows.
   */
  private boolean hides(SenseLabel sense, FrameLabel frame) {
    return sense.span().begin() == frame.span().begin()
        && isPhrasal(sense)
        && !LexicalUnit.lemma(String.valueOf(frame.unit())).contains(" ")
        && sense.synset().ancestors().stream()
            .limit(3)
            .flatMap(kin -> mapping.pairs(kin).stream())
            .noneMatch(pair -> pair.frame().equals(frame.frame()));
  }

  private static boolean isPhrasal(SenseLabel sense) {
    return sense.synset().pos() == Pos.VERB && sense.sense().lemma().contains(" ");
  }
}
