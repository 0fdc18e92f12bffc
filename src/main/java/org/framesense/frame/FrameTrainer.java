package org.framesense.frame;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.framesense.frame.FullText.Judged;
import org.framesense.framenet.Definitions;
import org.framesense.framenet.FrameDefinition;
import org.framesense.framenet.FrameNetCorpus;
import org.framesense.framenet.FrameRelation;
import org.framesense.framenet.LexicalUnit;
import org.framesense.framenet.Split;
import org.framesense.neural.Encoder;
import org.framesense.neural.Encoding;
import org.framesense.neural.EncodingCache;
import org.framesense.neural.Encodings;
import org.framesense.neural.RankerTrainer;
import org.framesense.neural.RankerTrainer.Example;
import org.framesense.neural.RankerTrainer.Row;
import org.framesense.neural.Vectors;
import org.framesense.store.Counts;
import org.framesense.store.ModelCard;
import org.framesense.store.ModelWriter;
import org.framesense.store.Source;
import org.framesense.store.StringTable;
import org.framesense.store.Tally;
import org.framesense.store.TrainedModel;
import org.framesense.store.Workbench;
import org.framesense.text.Document;
import org.framesense.text.PosTagger;
import org.framesense.text.Range;
import org.framesense.text.Sentence;

/** Trains the {@link FrameTagger} on FrameNet's training documents and example sentences. */
public final class FrameTrainer {
  private static final RankerTrainer.Regime REGIME =
      new RankerTrainer.Regime(5, 0.0008f, 0.05f, 0.1f, 0.3f);
  private static final int EXAMPLES_PER_UNIT = 30;

  /** Users want the frame of a word more than the annotators' gaps: F1 may give this to recall. */
  private static final double F1_FOR_RECALL = 0.01;

  private final Workbench bench;
  private final FrameNetCorpus corpus;
  private final Encodings encodings;
  private final List<FrameDefinition> frames;
  private final List<LexicalUnit> units;
  private final ModelWriter out = new ModelWriter();
  private final ModelCard card;

  private FrameTrainer(Workbench bench, FrameNetCorpus corpus, Encodings encodings) {
    this.bench = bench;
    this.corpus = corpus;
    this.encodings = encodings;
    frames = corpus.frames();
    units = frames.stream().flatMap(frame -> frame.units().stream()).toList();
    card = bench.card(FrameTagger.NAME).with("encoder", Encoder.ID).withSources(Source.FRAMENET);
  }

  public static TrainedModel train(Workbench bench) {
    try (FrameNetCorpus corpus = new FrameNetCorpus(bench.data().require(Source.FRAMENET));
        EncodingCache encodings = EncodingCache.persistent(bench.data(), "framenet")) {
      return new FrameTrainer(bench, corpus, encodings).train();
    }
  }

  private TrainedModel train() {
    bench.progress("reading and encoding FrameNet");
    List<List<Sentence>> documents =
        corpus
            .fullText(Split.TRAINING)
            .map(document -> FrameEvaluator.annotated(Stream.of(document), encodings))
            .toList();
    List<Document> examples = corpus.examples().toList();
    FrameLexicon lexicon =
        writeLexicon(documents.stream().flatMap(List::stream).toList(), examples);
    List<FullText> texts =
        documents.stream().map(sentences -> FullText.of(sentences, lexicon)).toList();
    FullText all = new FullText(texts.stream().flatMap(text -> text.targets().stream()).toList());
    Usage usage = all.usage();
    usage.write(out, units.size(), all.uses());
    List<String> common =
        Counts.of(all.targets().stream().map(one -> one.target().phrase().entry()))
            .atLeast(4)
            .sorted(StringTable.ORDER)
            .toList();
    out.strings("commonEntries", common);
    FrameQuestions questions = new FrameQuestions(out.preview(card));

    List<Example> training = new ArrayList<>();
    for (FullText text : texts) {
      Usage others = usage.minus(text.usage());
      text.targets().forEach(one -> training.add(one.example(questions, encodings, others)));
    }
    int fromFullText = training.size();
    Random random = new Random(bench.seed());
    for (Document unit : examples) {
      List<Sentence> sentences = new ArrayList<>(unit.sentences());
      Collections.shuffle(sentences, random);
      ambiguous(sentences.stream().limit(EXAMPLES_PER_UNIT), lexicon)
          .forEach(one -> training.add(one.example(questions, encodings, null)));
    }
    bench.progress(
        "%d targets from full text, %d from examples",
        fromFullText, training.size() - fromFullText);
    List<Sentence> development =
        FrameEvaluator.annotated(corpus.fullText(Split.DEVELOPMENT), encodings);
    new RankerTrainer(FrameQuestions.NETWORK, REGIME, rows(common))
        .train(
            bench,
            () -> training,
            ambiguous(development.stream(), lexicon)
                .map(one -> one.example(questions, encodings, usage))
                .toList(),
            out);
    FrameTagger tagger = tuneThreshold(development);
    return new TrainedModel(
        out,
        card.withScore(
                "development frames right, gold targets",
                FrameEvaluator.frames(tagger, development, encodings, true).recall())
            .withScore(
                "development target F1",
                FrameEvaluator.targets(tagger, development, encodings).f1()));
  }

  private Stream<Judged> ambiguous(Stream<Sentence> sentences, FrameLexicon lexicon) {
    return sentences
        .flatMap(
            sentence ->
                sentence.frames().stream().map(label -> Judged.given(sentence, label, lexicon)))
        .filter(one -> !one.right().isEmpty() && one.right().size() < one.target().units().size())
        .map(
            one ->
                new Judged(
                    PosTagger.load(null).tag(one.sentence(), encodings),
                    one.target(),
                    one.right(),
                    false));
  }

  private FrameLexicon writeLexicon(List<Sentence> fullText, List<Document> examples) {
    Counts<String> exampleCounts =
        Counts.of(
            examples.stream()
                .flatMap(unit -> unit.sentences().stream())
                .flatMap(sentence -> sentence.frames().stream())
                .map(label -> label.frame() + label.unit()));
    Map<String, Counts<String>> forms = new HashMap<>();
    for (Sentence sentence : fullText) {
      sentence.frames().stream()
          .filter(label -> label.parts().size() == 1)
          .forEach(
              label -> {
                Range range = sentence.range(label.span());
                String form =
                    range.size() == 1
                        ? sentence.token(range.from()).lowerLemma()
                        : sentence.phrase(range).toLowerCase(Locale.ROOT);
                forms
                    .computeIfAbsent(label.frame() + label.unit(), unused -> new Counts<>())
                    .add(form);
              });
    }
    FrameLexicon.write(
        out,
        units,
        unit -> exampleCounts.get(unit.frame() + unit.name()),
        unit -> forms.getOrDefault(unit.frame() + unit.name(), new Counts<>()).atLeast(2));
    return new FrameLexicon(out.preview(card));
  }

  private List<Row> rows(List<String> commonEntries) {
    Definitions definitions = new Definitions(frames, encodings);
    Map<String, List<FrameRelation>> parents =
        corpus.relations().stream()
            .filter(relation -> relation.type().matches("Inheritance|Using|Perspective_on"))
            .collect(groupingBy(FrameRelation::child));

    List<Row> rows = new ArrayList<>();
    for (LexicalUnit unit : units) {
      Stream<Object> shared =
          Stream.concat(
              Stream.of(
                  unit.id(), unit.frame(), unit.frame() + "." + LexicalUnit.category(unit.name())),
              parents.getOrDefault(unit.frame(), List.of()).stream()
                  .map(FrameRelation::parent)
                  .limit(2));
      rows.add(
          new Row(
              Vectors.concat(definitions.ofUnit(unit), definitions.ofFrame(unit.frame())),
              shared.toList()));
    }
    float[] blank = new float[2 * Encoding.LAYER_WIDTH];
    rows.add(new Row(blank, List.of("/")));
    commonEntries.forEach(entry -> rows.add(new Row(blank, List.of("/", "/" + entry))));
    return rows;
  }

  private FrameTagger tuneThreshold(List<Sentence> development) {
    NavigableMap<Float, Double> scores = new TreeMap<>();
    for (float threshold : new float[] {0.1f, 0.15f, 0.2f, 0.25f, 0.3f, 0.4f, 0.5f}) {
      Tally tally = FrameEvaluator.targets(withThreshold(threshold), development, encodings);
      bench.progress(
          "threshold %.2f: P %.3f, R %.3f, F1 %.3f",
          threshold, tally.precision(), tally.recall(), tally.f1());
      scores.put(threshold, tally.f1());
    }
    double enough = Collections.max(scores.values()) - F1_FOR_RECALL;
    return withThreshold(
        scores.entrySet().stream()
            .filter(entry -> entry.getValue() >= enough)
            .findFirst()
            .orElseThrow()
            .getKey());
  }

  private FrameTagger withThreshold(float threshold) {
    out.floats("threshold", threshold);
    return new FrameTagger(out.preview(card));
  }
}
