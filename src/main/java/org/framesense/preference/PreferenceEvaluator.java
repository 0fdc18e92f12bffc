package org.framesense.preference;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import org.framesense.framenet.FrameNetCorpus;
import org.framesense.framenet.Split;
import org.framesense.neural.EncodingCache;
import org.framesense.store.Report;
import org.framesense.store.Source;
import org.framesense.store.Workbench;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;

/** Scores {@link Preferences} against FrameNet's semantic types and against unseen fillers. */
public final class PreferenceEvaluator {
  private static final int FALSE_FILLERS = 20;

  private PreferenceEvaluator() {}

  public static List<Report> evaluate(Preferences preferences, Workbench bench) {
    try (FrameNetCorpus corpus = new FrameNetCorpus(bench.data().require(Source.FRAMENET));
        EncodingCache encodings = EncodingCache.temporary()) {
      Report size = new Report("The repository", "Roles with preferences", "Count");
      size.row("observed", preferences.entries().filter(entry -> !entry.borrowed()).count());
      size.row("borrowed", preferences.entries().filter(Preferences.Entry::borrowed).count());
      size.row("in the paper", 3847);
      RoleFamilies families = new RoleFamilies(corpus.frames(), corpus.relations());
      Report types =
          new Report(
              "Agreement with FrameNet's semantic types",
              "Type",
              "Roles",
              "Mean share of fillers",
              "In the paper");
      agreement(types, preferences, families, "Human", 50, "96", "person");
      agreement(
          types,
          preferences,
          families,
          "Sentient",
          401,
          "93",
          "person",
          "animal",
          "people",
          "social group");
      List<Observation> test =
          corpus
              .fullText(Split.TEST)
              .flatMap(document -> Observation.in(document, encodings).stream())
              .toList();
      Report ranking =
          new Report(
              "How often a false filler outscores a true one, of "
                  + test.size()
                  + " in the test documents (ties count half)",
              "Measure",
              "Errors");
      Arrays.stream(FitMeasure.values())
          .forEach(measure -> ranking.row(measure, errors(preferences, test, measure)));
      return List.of(size, types, ranking);
    }
  }

  private static void agreement(
      Report report,
      Preferences preferences,
      RoleFamilies families,
      String type,
      int leastFillers,
      String published,
      String... lemmas) {
    List<Synset> kinds =
        Arrays.stream(lemmas)
            .map(lemma -> WordNet.senses(lemma, Pos.NOUN).get(0).synset())
            .toList();
    DoubleSummaryStatistics shares =
        preferences
            .entries()
            .filter(
                entry ->
                    entry.fillers() >= leastFillers
                        && families.has(entry.role())
                        && families.definition(entry.role()).semanticType().equals(type))
            .mapToDouble(
                entry ->
                    entry.preferences().stream()
                        .filter(preference -> kinds.stream().anyMatch(preference.synset()::isA))
                        .mapToDouble(Preference::probability)
                        .sum())
            .summaryStatistics();
    report.row(
        type + ", " + leastFillers + " fillers or more",
        shares.getCount(),
        shares.getAverage(),
        published);
  }

  /** False fillers are those of other roles in the same text, so that frequencies match. */
  static double errors(
      Preferences preferences, List<Observation> observations, FitMeasure measure) {
    Random random = new Random(1);
    DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
    for (Observation one : observations) {
      Double fit = preferences.fit(one.role(), one.synset(), measure);
      for (int i = 0; i < FALSE_FILLERS && fit != null; i++) {
        Observation other = observations.get(random.nextInt(observations.size()));
        if (!other.role().equals(one.role())) {
          errors.accept(
              (1
                      + Math.signum(
                          requireNonNull(preferences.fit(one.role(), other.synset(), measure))
                              - fit))
                  / 2);
        }
      }
    }
    return errors.getAverage();
  }
}
