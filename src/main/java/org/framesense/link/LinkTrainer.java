package org.framesense.link;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.framesense.neural.ByteMatrix;
import org.framesense.neural.Chooser;
import org.framesense.neural.ChooserTrainer;
import org.framesense.neural.ChooserTrainer.Example;
import org.framesense.neural.Encoder;
import org.framesense.neural.EncodingCache;
import org.framesense.neural.Encodings;
import org.framesense.neural.Projection;
import org.framesense.neural.Vectors;
import org.framesense.sense.Glosses;
import org.framesense.sense.SemCor;
import org.framesense.store.Batches;
import org.framesense.store.ModelCard;
import org.framesense.store.ModelWriter;
import org.framesense.store.Scratch;
import org.framesense.store.Source;
import org.framesense.store.Tally;
import org.framesense.store.TrainedModel;
import org.framesense.store.Workbench;
import org.framesense.wordnet.Synset;

/**
 * Builds the shipped {@link Linker}: tables, page vectors, synsets and classes, then the ranker.
 */
public final class LinkTrainer {
  private static final int VECTOR_WIDTH = 40;
  private static final int LEAST_LINKS_FOR_VECTOR = 4;

  private final Workbench bench;
  private final Encodings encodings;
  private final ModelWriter out = new ModelWriter();
  private final ModelCard card;

  private LinkTrainer(Workbench bench, Encodings encodings) {
    this.bench = bench;
    this.encodings = encodings;
    card =
        bench
            .card(Linker.NAME)
            .with("encoder", Encoder.ID)
            .withSources(
                Source.WIKIPEDIA_LINKS,
                Source.PAGE_SYNSETS,
                Source.PAGE_TYPES,
                Source.CILI,
                Source.SEMCOR,
                Source.WORDNET);
  }

  public static TrainedModel train(Workbench bench) {
    try (EncodingCache encodings = EncodingCache.persistent(bench.data(), "wikipedia");
        EncodingCache dictionary = EncodingCache.persistent(bench.data(), "wordnet");
        Scratch scratch = new Scratch()) {
      LinkTrainer trainer = new LinkTrainer(bench, encodings);
      return trainer.trainRanker(
          trainer.writeTables(new Glosses(dictionary), new LinkTablesWriter(scratch)));
    }
  }

  private LinkCorpus writeTables(Glosses glosses, LinkTablesWriter tables) {
    Map<String, List<Synset>> types = PageTypes.read(bench.data().require(Source.PAGE_TYPES));
    Map<String, Synset> manual = ManualLinks.read(bench.data());
    LinkCorpus corpus =
        new LinkCorpus(
            bench.data().require(Source.WIKIPEDIA_LINKS),
            Stream.concat(types.keySet().stream(), manual.keySet().stream()).collect(toSet()));
    PageTopics topics = new PageTopics(corpus, encodings);
    Map<String, Synset> aligned =
        new PageAligner(corpus, topics, types, glosses, encodings).align(manual, bench);
    bench.progress("%d pages aligned", aligned.size());
    Map<String, Synset> classes = new TreeMap<>();
    types.forEach(
        (title, given) ->
            PageTypes.consensus(given).ifPresent(synset -> classes.put(title, synset)));
    classes.putAll(
        new PageTyper(corpus, topics)
            .guess(
                classes,
                corpus.titles().stream()
                    .filter(
                        title ->
                            !classes.containsKey(title)
                                && !aligned.containsKey(title)
                                && corpus.nameShare(title) > 0.7
                                && isName(title))
                    .toList(),
                bench));
    aligned.forEach((title, synset) -> tables.addFacts(Page.of(title, synset, true, -1), 0));
    classes.forEach((title, synset) -> tables.addFacts(Page.of(title, synset, false, -1), 1));
    writeVectors(
        corpus.titles().stream()
            .filter(
                title ->
                    corpus.anchors(title).total() >= LEAST_LINKS_FOR_VECTOR
                        && !topics.uses(title).isEmpty())
            .toList(),
        topics,
        tables);
    corpus.addTo(tables);
    tables.write(out);
    return corpus;
  }

  /** The typed pages are all named things, so the typer knows nothing of "Quantum field theory". */
  private static boolean isName(String title) {
    String bare = Titles.bare(title);
    return Titles.isCapitalised(StringUtils.substringAfterLast(" " + bare, ' '))
        && !bare.matches("\\d.*|(List|History) of .*");
  }

  private void writeVectors(List<String> titles, PageTopics topics, LinkTablesWriter tables) {
    bench.progress("encoding %d pages", titles.size());
    List<float[]> full = titles.stream().map(topics::ofPage).toList();
    Projection.fit(
        Batches.of(full, 5).stream().map(some -> some.get(0)).toList(),
        VECTOR_WIDTH,
        bench.seed(),
        out,
        LinkContext.PROJECTION);
    Projection projection = new Projection(out.preview(card), LinkContext.PROJECTION);
    ByteMatrix.write(
        out,
        LinkContext.VECTORS,
        Vectors.concat(full.stream().map(projection::apply).toArray(float[][]::new)),
        VECTOR_WIDTH);
    IntStream.range(0, titles.size())
        .forEach(i -> tables.addFacts(Page.of(titles.get(i), null, false, i), 2));
  }

  private TrainedModel trainRanker(LinkCorpus corpus) {
    bench.progress("training the ranker");
    LinkExamples examples = new LinkExamples(new LinkContext(out.preview(card)), encodings);
    List<LinkCorpus.Article> heldOut =
        corpus.articles().stream().filter(LinkCorpus.Article::heldOut).toList();
    List<Example> training = new ArrayList<>();
    List<Example> development = new ArrayList<>();
    for (int i = 0; i < heldOut.size(); i++) {
      (i % 6 == 0 ? development : training).addAll(examples.ofArticle(heldOut.get(i), corpus));
    }
    SemCor semCor = SemCor.read(bench.data());
    try (EncodingCache texts = EncodingCache.persistent(bench.data(), "semcor")) {
      Stream.concat(
              semCor.development().stream(),
              Batches.of(semCor.training(), 6).stream()
                  .map(some -> some.get(0))
                  .filter(text -> !SemCor.isVerbsOnly(text)))
          .forEach(text -> training.addAll(examples.ofEverydayNouns(text, texts)));
    }
    Chooser ranker =
        new ChooserTrainer(LinkContext.RANKER, 64, 0.1f, 0.02f, 15)
            .train(training, bench.seed(), out);
    Tally tally = new Tally();
    List<float[]> chosen = ranker.choose(development.stream().map(Example::candidates).toList());
    for (int i = 0; i < chosen.size(); i++) {
      tally.add(
          Vectors.argmax(chosen.get(i), chosen.get(i).length - 1), development.get(i).right());
    }
    return new TrainedModel(
        out,
        card.withScore(
            "held-out Wikipedia links right, of those with a candidate", tally.recall()));
  }
}
