package org.framesense.frame;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.framesense.neural.Encodings;
import org.framesense.neural.RankerTrainer;
import org.framesense.store.Counts;
import org.framesense.text.FrameLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.jspecify.annotations.Nullable;

/** The annotated sentences of one full-text document, with every possible target judged. */
record FullText(List<Judged> targets) {
  /**
   * Below this share of annotated targets, a document was annotated for some words only, and its
   * silence on the others says nothing.
   */
  private static final double THOROUGH = 0.25;

  /**
   * A target with its right answers; without any when it evokes no frame.
   *
   * @param optional whether the annotators could have left it out
   */
  record Judged(Sentence sentence, Target target, Set<Integer> right, boolean optional) {
    Judged(
        Sentence sentence,
        Target target,
        Stream<FrameLabel> labels,
        FrameLexicon lexicon,
        boolean optional) {
      this(
          sentence,
          target,
          labels
              .flatMap(
                  label ->
                      IntStream.range(0, target.units().size())
                          .filter(i -> lexicon.frame(target.units().get(i)).equals(label.frame()))
                          .boxed())
              .collect(toSet()),
          optional);
    }

    /** A label whose words are known to be a target. */
    static Judged given(Sentence sentence, FrameLabel label, FrameLexicon lexicon) {
      return new Judged(
          sentence,
          Target.of(sentence, label.parts(), String.valueOf(label.unit()), lexicon),
          Stream.of(label),
          lexicon,
          false);
    }

    RankerTrainer.Example example(
        FrameQuestions questions, Encodings encodings, @Nullable Usage usage) {
      return new RankerTrainer.Example(
          questions.about(sentence, encodings.encode(sentence.words()), target, usage, optional),
          right.isEmpty() ? Set.of(target.units().size()) : right);
    }
  }

  static FullText of(List<Sentence> sentences, FrameLexicon lexicon) {
    List<Judged> judged = new ArrayList<>();
    for (Sentence sentence : sentences) {
      for (Target target : Target.in(sentence, lexicon)) {
        List<Span> parts = target.parts(sentence);
        List<FrameLabel> labels =
            sentence.frames().stream().filter(label -> label.parts().equals(parts)).toList();
        Judged one = new Judged(sentence, target, labels.stream(), lexicon, true);
        boolean inLonger =
            sentence.frames().stream().anyMatch(label -> label.span().contains(parts.get(0)));
        if (!one.right().isEmpty() || !inLonger) {
          judged.add(one);
        }
      }
    }
    if (judged.stream().filter(one -> !one.right().isEmpty()).count() >= THOROUGH * judged.size()) {
      return new FullText(judged);
    }
    return new FullText(
        judged.stream()
            .filter(one -> !one.right().isEmpty())
            .map(one -> new Judged(one.sentence(), one.target(), one.right(), false))
            .toList());
  }

  Stream<String> uses() {
    return targets.stream().filter(Judged::optional).map(one -> one.target().use(one.sentence()));
  }

  Usage usage() {
    FullText evoking =
        new FullText(targets.stream().filter(one -> !one.right().isEmpty()).toList());
    Counts<Integer> units =
        Counts.of(
            targets.stream().flatMap(one -> one.right().stream().map(one.target().units()::get)));
    return new Usage(units::get, Counts.of(uses())::get, Counts.of(evoking.uses())::get);
  }
}
