package org.framesense.preference;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.framesense.framenet.FrameNetCorpus;
import org.framesense.framenet.FrameRole;
import org.framesense.framenet.Split;
import org.framesense.neural.EncodingCache;
import org.framesense.store.Counts;
import org.framesense.store.ModelCard;
import org.framesense.store.ModelWriter;
import org.framesense.store.Source;
import org.framesense.store.TrainedModel;
import org.framesense.store.Workbench;
import org.framesense.wordnet.Synset;

/** Learns the default {@link Preferences} from FrameNet, without test and reserved documents. */
public final class PreferenceTrainer {
  /** With fewer fillers than this, a role makes up the difference from related roles. */
  private static final int ENOUGH = 10;

  private PreferenceTrainer() {}

  public static TrainedModel train(Workbench bench) {
    try (FrameNetCorpus corpus = new FrameNetCorpus(bench.data().require(Source.FRAMENET));
        EncodingCache encodings = EncodingCache.persistent(bench.data(), "framenet")) {
      bench.progress("typing the fillers of FrameNet");
      RoleFamilies families = new RoleFamilies(corpus.frames(), corpus.relations());
      List<Observation> observations =
          corpus
              .unreservedTrainingText()
              .flatMap(document -> Observation.in(document, encodings).stream())
              .filter(one -> families.has(one.role()))
              .toList();
      List<Preferences.Entry> entries = entries(Readings.settle(observations), families);
      bench.progress("%d fillers, %d roles", observations.size(), entries.size());
      ModelWriter out = new ModelWriter();
      Preferences.write(out, entries);
      FitTrainer.train(
          observations,
          entries.stream().map(Preferences.Entry::role).toList(),
          families,
          bench.seed(),
          out);
      ModelCard card =
          bench
              .card(Preferences.NAME)
              .withSources(Source.FRAMENET, Source.WORDNET)
              .with("fillers", observations.size());
      List<Observation> development =
          corpus
              .fullText(Split.DEVELOPMENT)
              .flatMap(document -> Observation.in(document, encodings).stream())
              .toList();
      return new TrainedModel(
          out,
          card.withScore(
              "development fillers that outscore a false one",
              1
                  - PreferenceEvaluator.errors(
                      new Preferences(out.preview(card)), development, FitMeasure.CALIBRATED)));
    }
  }

  private static List<Preferences.Entry> entries(
      List<Observation> observations, RoleFamilies families) {
    // A role's fillers count under the role, under its name, and under each role of its lineage.
    Map<Object, Counts<Synset>> pools = new HashMap<>();
    for (Observation one : observations) {
      Stream.<Object>concat(
              Stream.of(one.role(), one.role().role()),
              families.lineage(one.role()).stream().map(List::of))
          .forEach(pool -> pools.computeIfAbsent(pool, unused -> new Counts<>()).add(one.synset()));
    }
    Generaliser generaliser = Generaliser.specific();
    List<Preferences.Entry> entries = new ArrayList<>();
    for (FrameRole role : families.roles()) {
      Counts<Synset> own = pools.getOrDefault(role, new Counts<>());
      Map<Synset, Double> fillers = new TreeMap<>();
      add(own, own.total(), fillers);
      List<Counts<Synset>> lenders =
          own.total() >= ENOUGH
              ? List.of()
              : Stream.of(
                      families.lineage(role).stream().<Object>map(List::of),
                      Stream.<Object>of(role.role()))
                  .flatMap(
                      keys ->
                          keys.flatMap(key -> Stream.ofNullable(pools.get(key)))
                              .filter(pool -> pool.total() > own.total())
                              .limit(1))
                  .toList();
      lenders.forEach(pool -> add(pool, (double) (ENOUGH - own.total()) / lenders.size(), fillers));
      if (!fillers.isEmpty()) {
        List<Preference> preferences = generaliser.cut(fillers);
        entries.add(
            new Preferences.Entry(
                role,
                own.total(),
                !lenders.isEmpty(),
                lenders.isEmpty()
                    ? preferences
                    : preferences.stream()
                        .filter(preference -> preference.probability() >= 0.01)
                        .toList()));
      }
    }
    return entries;
  }

  private static void add(Counts<Synset> pool, double weight, Map<Synset, Double> fillers) {
    pool.atLeast(1)
        .forEach(
            synset -> fillers.merge(synset, weight * pool.get(synset) / pool.total(), Double::sum));
  }
}
