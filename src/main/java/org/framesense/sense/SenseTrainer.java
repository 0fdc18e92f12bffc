package org.framesense.sense;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.framesense.neural.Encoder;
import org.framesense.neural.Encoding;
import org.framesense.neural.EncodingCache;
import org.framesense.neural.RankerTrainer;
import org.framesense.neural.RankerTrainer.Example;
import org.framesense.neural.RankerTrainer.Row;
import org.framesense.neural.Vectors;
import org.framesense.sense.SenseExamples.Labelled;
import org.framesense.store.Counts;
import org.framesense.store.ModelCard;
import org.framesense.store.ModelWriter;
import org.framesense.store.Source;
import org.framesense.store.StringTable;
import org.framesense.store.Tally;
import org.framesense.store.TrainedModel;
import org.framesense.store.Workbench;
import org.framesense.text.Document;
import org.framesense.wordnet.Morphology;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Relation;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;

/** Trains the {@link SenseTagger} on SemCor and on WordNet's example sentences. */
public final class SenseTrainer {
  private static final RankerTrainer.Regime REGIME =
      new RankerTrainer.Regime(5, 0.0007f, 0.3f, 0.15f, 0.5f);
  private static final int ANCESTORS = 4;

  /** An epoch takes about this many examples of a frequent word, which has little more to teach. */
  private static final int EXAMPLES_PER_WORD = 150;

  private static final int USES_IN_DEFINITIONS = 12;

  private final Glosses glosses;

  private final Counts<Synset> evidence = new Counts<>();

  private SenseTrainer(Glosses glosses, List<Labelled> training) {
    this.glosses = glosses;
    training.stream()
        .flatMap(Labelled::rightSynsets)
        .forEach(synset -> kin(synset).forEach(evidence::add));
  }

  public static TrainedModel train(Workbench bench) {
    SemCor semCor = SemCor.read(bench.data());
    try (EncodingCache texts = EncodingCache.persistent(bench.data(), "semcor");
        EncodingCache dictionary = EncodingCache.persistent(bench.data(), "wordnet")) {
      bench.progress("encoding SemCor and WordNet");
      Random random = new Random(bench.seed());
      Function<List<Document>, List<Labelled>> label =
          some ->
              some.stream()
                  .flatMap(text -> new SenseExamples(texts).ofText(text, random).stream())
                  .toList();
      List<Labelled> running = label.apply(semCor.training());
      SenseExamples fromDictionary = new SenseExamples(dictionary);
      Counts<List<Synset>> taken = new Counts<>();
      List<Labelled> examples =
          Stream.concat(
                  WordNet.synsets().flatMap(synset -> fromDictionary.ofExamples(synset).stream()),
                  WordNet.synsets()
                      .flatMap(synset -> fromDictionary.ofDefinition(synset).stream())
                      .filter(use -> taken.add(use.rightSynsets().toList()) <= USES_IN_DEFINITIONS))
              .toList();
      List<String> optional =
          Counts.of(
                  running.stream()
                      .map(Labelled::mention)
                      .filter(mention -> mention.kind() == Mention.Kind.OPTIONAL)
                      .map(mention -> mention.phrase().entry()))
              .atLeast(3)
              .sorted(StringTable.ORDER)
              .toList();
      List<Synset> ambiguous =
          WordNet.synsets()
              .filter(
                  synset ->
                      synset.lemmas().stream().anyMatch(lemma -> isAmbiguous(lemma, synset.pos())))
              .toList();

      ModelWriter out = new ModelWriter();
      ModelCard card =
          bench
              .card(SenseTagger.NAME)
              .with("encoder", Encoder.ID)
              .withSources(Source.SEMCOR, Source.WORDNET);
      SenseRows.write(out, optional, ambiguous);
      SenseRows rows = new SenseRows(out.preview(card));
      SenseTrainer trainer =
          new SenseTrainer(
              new Glosses(dictionary), Stream.concat(running.stream(), examples.stream()).toList());
      List<Example> always =
          examples.stream().map(example -> example.example(rows, dictionary)).toList();
      List<Example> sampled =
          running.stream().map(example -> example.example(rows, texts)).toList();
      Counts<String> frequency =
          Counts.of(running.stream().map(example -> example.mention().phrase().entry()));
      bench.progress(
          "%d examples from SemCor, %d from WordNet, %d synsets",
          sampled.size(), always.size(), ambiguous.size());
      new RankerTrainer(SenseQuestions.NETWORK, REGIME, trainer.rows(optional, ambiguous))
          .train(
              bench,
              () ->
                  Stream.concat(
                          always.stream(),
                          IntStream.range(0, sampled.size())
                              .filter(
                                  i ->
                                      random.nextInt(
                                              frequency.get(
                                                  running.get(i).mention().phrase().entry()))
                                          < EXAMPLES_PER_WORD)
                              .mapToObj(sampled::get))
                      .toList(),
              label.apply(semCor.development()).stream()
                  .filter(example -> example.mention().kind() == Mention.Kind.WORD)
                  .map(example -> example.example(rows, texts))
                  .toList(),
              out);
      Tally development =
          SenseEvaluator.fromTokens(
              new SenseTagger(out.preview(card)), semCor.development(), texts);
      return new TrainedModel(
          out,
          card.withScore("held-out SemCor texts, right from tokens alone", development.recall()));
    }
  }

  private static boolean isAmbiguous(String lemma, Pos pos) {
    return Morphology.lemmas(lemma, pos).size() > 1 || WordNet.senses(lemma, pos).size() > 1;
  }

  private List<Row> rows(List<String> optionalLemmas, List<Synset> synsets) {
    List<Row> described = synsets.stream().map(this::row).toList();
    float[] blank = new float[described.get(0).description().length];
    described.forEach(row -> Vectors.addScaled(blank, row.description(), 1f / described.size()));
    List<Row> rows = new ArrayList<>();
    IntStream.rangeClosed(0, SenseRows.NO_SENSE)
        .forEach(row -> rows.add(new Row(blank, List.of(row))));
    optionalLemmas.forEach(lemma -> rows.add(new Row(blank, List.of(SenseRows.NO_SENSE, lemma))));
    rows.addAll(described);
    return rows;
  }

  private Row row(Synset synset) {
    float[] neighbours =
        Vectors.centroid(synset.related(Relation.values()).stream().map(glosses::embedding));
    float[] description =
        Vectors.concat(
            glosses.embedding(synset),
            neighbours,
            Arrays.copyOfRange(
                glosses.lemmaStates(synset), Encoding.LAYER_WIDTH, 2 * Encoding.LAYER_WIDTH));
    Stream<Object> shared =
        Stream.concat(
            Stream.of(synset.lexicographerFile(), Arrays.toString(synset.verbFrames())),
            kin(synset).filter(relative -> evidence.get(relative) >= 4));
    return new Row(description, shared.toList());
  }

  /** The synset and those that should learn with it. */
  private static Stream<Synset> kin(Synset synset) {
    return Stream.concat(
            synset.ancestors().stream().limit(ANCESTORS),
            synset
                .related(
                    Relation.SIMILAR_TO,
                    Relation.VERB_GROUP,
                    Relation.DERIVATION,
                    Relation.PERTAINYM,
                    Relation.TOPIC)
                .stream()
                .limit(2))
        .distinct();
  }
}
