package org.framesense.role;

import java.util.List;
import java.util.function.BiFunction;
import org.framesense.frame.FrameTagger;
import org.framesense.framenet.FrameNetCorpus;
import org.framesense.framenet.Split;
import org.framesense.mapnet.Mapping;
import org.framesense.mapnet.SenseFrames;
import org.framesense.neural.EncodingCache;
import org.framesense.preference.TypedText;
import org.framesense.store.ModelFile;
import org.framesense.store.Report;
import org.framesense.store.Source;
import org.framesense.store.Workbench;
import org.framesense.text.Sentence;
import org.jspecify.annotations.Nullable;

/** Scores the {@link RoleLabeller} on those test sentences of FrameNet that have annotation. */
public final class RoleEvaluator {
  private RoleEvaluator() {}

  public static Report evaluate(@Nullable String location, Workbench bench) {
    try (FrameNetCorpus corpus = new FrameNetCorpus(bench.data().require(Source.FRAMENET));
        EncodingCache encodings = EncodingCache.temporary()) {
      RoleLabeller labeller = RoleLabeller.load(location);
      RoleLabeller ablated =
          new RoleLabeller(
              ModelFile.open(location, RoleLabeller.NAME), RoleLabeller.Stage.WITHOUT_FIT);
      List<Sentence> test = TypedText.of(corpus.fullText(Split.TEST), encodings);
      RoleScore score = new RoleScore(test, labeller.scorer().inventory());
      BiFunction<RoleLabeller, List<Sentence>, List<Sentence>> label =
          (model, sentences) ->
              sentences.stream()
                  .map(sentence -> model.label(sentence, encodings.encode(sentence.words())))
                  .toList();
      List<Sentence> withGoldFrames = label.apply(labeller, test);
      List<Sentence> framed =
          test.stream()
              .map(
                  sentence ->
                      sentence.withFrames(
                          FrameTagger.load(null).tag(sentence, encodings.encode(sentence.words()))))
              .toList();
      List<Sentence> fromTokens =
          label.apply(
              labeller,
              framed.stream().map(new SenseFrames(Mapping.load(null))::withInduced).toList());
      Report report =
          new Report(
              "Roles, FrameNet 1.7 test split, exact spans, "
                  + score.roles(test).goldCount()
                  + " labels",
              "System",
              "P",
              "R",
              "F1");
      report.row("Gold frames, each role counting 1", score.roles(withGoldFrames));
      report.row("  without the selectional preferences", score.roles(label.apply(ablated, test)));
      report.row("Tokens alone, each role counting 1", score.roles(fromTokens));
      report.row("  without induced frames", score.roles(label.apply(labeller, framed)));
      report.row(
          "Gold frames, SemEval-2007 weights, roles only", score.weighted(withGoldFrames, false));
      report.row("  SEMAFOR (published)", "", "", "59.9");
      report.row("  open-SESAME (published)", "", "", "61.4");
      report.row(
          "Gold frames, SemEval-2007 weights, frames too", score.weighted(withGoldFrames, true));
      report.row(
          "Tokens alone, SemEval-2007 weights, frames too", score.weighted(fromTokens, true));
      return report;
    }
  }
}
