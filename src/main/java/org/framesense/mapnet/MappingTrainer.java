package org.framesense.mapnet;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.framesense.framenet.FrameDefinition;
import org.framesense.framenet.FrameNetCorpus;
import org.framesense.framenet.LexicalUnit;
import org.framesense.neural.ChooserTrainer;
import org.framesense.neural.ChooserTrainer.Example;
import org.framesense.neural.EncodingCache;
import org.framesense.neural.Vectors;
import org.framesense.sense.Glosses;
import org.framesense.store.ModelCard;
import org.framesense.store.ModelWriter;
import org.framesense.store.Source;
import org.framesense.store.Tally;
import org.framesense.store.TrainedModel;
import org.framesense.store.Workbench;
import org.framesense.wordnet.WordNetSense;

/**
 * The default method: a few small networks, averaged, accept or reject each candidate pair, and
 * then do so again knowing the decisions on its neighbours.
 */
public final class MappingTrainer {
  private static final int FOLDS = 10;
  private static final int NETWORKS = 3;

  private final Workbench bench;
  private final GoldMapping gold;
  private final List<LexicalUnit> units;
  private final Map<LexicalUnit, List<float[]>> features = new HashMap<>();

  /** Works out the features of all of FrameNet, which takes a few minutes. */
  public MappingTrainer(Workbench bench, Path goldFile) {
    this.bench = bench;
    try (FrameNetCorpus corpus = new FrameNetCorpus(bench.data().require(Source.FRAMENET));
        EncodingCache encodings = EncodingCache.persistent(bench.data(), "framenet");
        EncodingCache dictionary = EncodingCache.persistent(bench.data(), "wordnet")) {
      List<FrameDefinition> frames = corpus.frames();
      gold = new GoldMapping(goldFile, frames);
      units = frames.stream().flatMap(frame -> frame.units().stream()).toList();
      bench.progress("reading the senses of %d units in their examples", units.size());
      MappingFeatures all = new MappingFeatures(corpus, frames, encodings, new Glosses(dictionary));
      units.forEach(unit -> features.put(unit, all.of(unit)));
    }
  }

  GoldMapping gold() {
    return gold;
  }

  public TrainedModel train() {
    ModelCard card =
        bench
            .card(Mapping.NAME)
            .withSources(Source.FRAMENET, Source.WORDNET, Source.MAPPING_GOLD, Source.OMW)
            .with("cross-lingual feature", "none");
    Tally folds = MappingEvaluator.score(gold, gold.units(), crossValidate());
    return Mapping.of(
        units,
        predict(gold.units(), units),
        ForeignWordnet.of("it", bench.data()),
        card.withScore("precision, ten folds by frame", folds.precision())
            .withScore("F1, ten folds by frame", folds.f1()));
  }

  /** The pairs of the labelled units, each from networks that saw no unit of its frame. */
  List<Pair> crossValidate() {
    List<String> frames =
        new ArrayList<>(gold.units().stream().map(LexicalUnit::frame).distinct().sorted().toList());
    Collections.shuffle(frames, new Random(bench.seed()));
    List<Pair> pairs = new ArrayList<>();
    for (int fold = 0; fold < Math.min(FOLDS, frames.size()) && frames.size() > 1; fold++) {
      int current = fold;
      Map<Boolean, List<LexicalUnit>> heldOut =
          gold.units().stream()
              .collect(
                  Collectors.partitioningBy(
                      unit -> frames.indexOf(unit.frame()) % FOLDS == current));
      pairs.addAll(predict(requireNonNull(heldOut.get(false)), requireNonNull(heldOut.get(true))));
    }
    return pairs;
  }

  private List<Pair> predict(List<LexicalUnit> training, List<LexicalUnit> wanted) {
    List<Pair> first = round(training, units, unit -> requireNonNull(features.get(unit)));
    Agreement agreement = new Agreement(first);
    Iterator<Pair> pairs = first.iterator();
    Map<LexicalUnit, List<float[]>> extended = new HashMap<>();
    units.forEach(
        unit ->
            extended.put(
                unit,
                requireNonNull(features.get(unit)).stream()
                    .map(row -> Vectors.concat(row, agreement.features(pairs.next())))
                    .toList()));
    return round(training, wanted, unit -> requireNonNull(extended.get(unit)));
  }

  private List<Pair> round(
      List<LexicalUnit> training,
      List<LexicalUnit> wanted,
      Function<LexicalUnit, List<float[]>> rowsOf) {
    List<Example> examples = new ArrayList<>();
    for (LexicalUnit unit : training) {
      List<WordNetSense> senses = Pair.candidates(unit.name());
      IntStream.range(0, senses.size())
          .forEach(
              i ->
                  examples.add(
                      Example.binary(
                          rowsOf.apply(unit).get(i),
                          gold.of(unit).contains(senses.get(i).synset()))));
    }
    List<float[]> rows = wanted.stream().flatMap(unit -> rowsOf.apply(unit).stream()).toList();
    List<double[]> opinions =
        IntStream.range(0, NETWORKS)
            .mapToObj(
                i ->
                    new ChooserTrainer("pairs", 64, 0.5f, 3, 10)
                        .train(examples, bench.seed() + i, new ModelWriter())
                        .accept(rows))
            .toList();
    List<Pair> pairs = new ArrayList<>();
    for (LexicalUnit unit : wanted) {
      for (WordNetSense sense : Pair.candidates(unit.name())) {
        int row = pairs.size();
        pairs.add(
            new Pair(
                unit.frame(),
                unit.name(),
                sense.synset(),
                opinions.stream().mapToDouble(opinion -> opinion[row]).average().orElseThrow()));
      }
    }
    return pairs;
  }
}
