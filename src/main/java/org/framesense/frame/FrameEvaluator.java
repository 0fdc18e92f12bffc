package org.framesense.frame;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.framesense.framenet.FrameNetCorpus;
import org.framesense.framenet.Split;
import org.framesense.mapnet.Mapping;
import org.framesense.mapnet.SenseFrames;
import org.framesense.neural.EncodingCache;
import org.framesense.neural.Encodings;
import org.framesense.sense.SenseTagger;
import org.framesense.store.Report;
import org.framesense.store.Source;
import org.framesense.store.Tally;
import org.framesense.store.Workbench;
import org.framesense.text.Document;
import org.framesense.text.FrameLabel;
import org.framesense.text.PosTagger;
import org.framesense.text.Sentence;

/** Scores the {@link FrameTagger} on those test sentences of FrameNet that have annotation. */
public final class FrameEvaluator {
  private FrameEvaluator() {}

  public static Report evaluate(FrameTagger tagger, Workbench bench) {
    try (FrameNetCorpus corpus = new FrameNetCorpus(bench.data().require(Source.FRAMENET));
        EncodingCache encodings = EncodingCache.temporary()) {
      List<Sentence> test =
          annotated(corpus.fullText(Split.TEST), encodings).stream()
              .map(
                  sentence ->
                      sentence.withSenses(
                          SenseTagger.load(null).tag(sentence, encodings.encode(sentence.words()))))
              .toList();
      List<Sentence> ambiguous =
          test.stream()
              .map(
                  sentence ->
                      sentence.withFrames(
                          sentence.frames().stream()
                              .filter(
                                  label ->
                                      tagger
                                              .lexicon()
                                              .unitsLike(String.valueOf(label.unit()))
                                              .size()
                                          > 1)
                              .toList()))
              .toList();
      Report report =
          new Report(
              "Frames, FrameNet 1.7 test split, " + test.size() + " sentences",
              "System",
              "P",
              "R",
              "F1");
      report.row("Frames, gold targets and lemmas", frames(tagger, test, encodings, true));
      report.row("  most frequent frame", mostFrequent(tagger, test));
      report.row("  FIDO (published)", "", "", "92.3");
      report.row("Frames of ambiguous lemmas", frames(tagger, ambiguous, encodings, true));
      report.row("  most frequent frame", mostFrequent(tagger, ambiguous));
      report.row("Frames, gold targets without lemmas", frames(tagger, test, encodings, false));
      report.row("Targets", targets(tagger, test, encodings));
      report.row(
          "  every word in the lexicon",
          compare(
              test,
              sentence ->
                  Target.in(sentence, tagger.lexicon()).stream()
                      .map(target -> FrameLabel.given(target.parts(sentence), "", null, List.of()))
                      .toList(),
              FrameLabel::parts));
      report.row("  open-SESAME (published)", "", "", "73.3");
      SenseFrames induced = new SenseFrames(Mapping.load(null));
      report.row(
          "Targets, with induced ones, which FrameNet lacks",
          compare(
              test,
              sentence ->
                  induced
                      .withInduced(
                          sentence.withFrames(
                              tagger.tag(sentence, encodings.encode(sentence.words()))))
                      .frames(),
              FrameLabel::parts));
      report.row(
          "Targets with their frames",
          compare(
              test,
              sentence -> tagger.tag(sentence, encodings.encode(sentence.words())),
              label -> List.of(label.parts(), label.frame())));
      return report;
    }
  }

  /** The sentences that have frames, with our own tags. */
  public static List<Sentence> annotated(Stream<Document> documents, Encodings encodings) {
    return documents
        .flatMap(document -> document.sentences().stream())
        .filter(sentence -> !sentence.frames().isEmpty())
        .map(sentence -> PosTagger.load(null).retag(sentence, encodings))
        .toList();
  }

  static Tally frames(
      FrameTagger tagger, List<Sentence> gold, Encodings encodings, boolean withLemmas) {
    return choices(
        gold,
        (sentence, label) ->
            tagger
                .identify(
                    sentence,
                    encodings.encode(sentence.words()),
                    label.parts(),
                    withLemmas ? label.unit() : null)
                .map(FrameLabel::frame));
  }

  static Tally targets(FrameTagger tagger, List<Sentence> gold, Encodings encodings) {
    return compare(
        gold,
        sentence -> tagger.tag(sentence, encodings.encode(sentence.words())),
        FrameLabel::parts);
  }

  private static Tally mostFrequent(FrameTagger tagger, List<Sentence> gold) {
    return choices(
        gold, (sentence, label) -> tagger.mostFrequentFrame(String.valueOf(label.unit())));
  }

  private static Tally choices(
      List<Sentence> gold, BiFunction<Sentence, FrameLabel, Optional<String>> system) {
    Tally tally = new Tally();
    gold.forEach(
        sentence ->
            sentence
                .frames()
                .forEach(
                    label ->
                        tally.add(
                            system.apply(sentence, label).orElse(null), Set.of(label.frame()))));
    return tally;
  }

  private static Tally compare(
      List<Sentence> gold,
      Function<Sentence, List<FrameLabel>> system,
      Function<FrameLabel, Object> key) {
    Tally tally = new Tally();
    gold.forEach(
        sentence ->
            tally.addAll(
                system.apply(sentence).stream().map(key).collect(toSet()),
                sentence.frames().stream().map(key).collect(toSet())));
    return tally;
  }
}
