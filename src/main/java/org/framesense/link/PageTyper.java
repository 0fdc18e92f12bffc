package org.framesense.link;

import static java.util.Objects.requireNonNull;

import ai.djl.ndarray.NDArray;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.framesense.neural.DjlOps;
import org.framesense.neural.Feed;
import org.framesense.neural.Trainer;
import org.framesense.neural.Vectors;
import org.framesense.store.Batches;
import org.framesense.store.Counts;
import org.framesense.store.Workbench;
import org.framesense.wordnet.Synset;

/**
 * Guesses the class of a named page from the words of its title and those around its links,
 * learning from the pages that YAGO and DBpedia type.
 */
final class PageTyper {
  private static final int BUCKETS = 1 << 16;
  private static final int FEATURES = 16;
  private static final int WIDTH = 32;
  private static final int LEAST_PAGES_OF_CLASS = 40;
  private static final int EPOCHS = 4;
  private static final double LEAST_PROBABILITY = 0.8;

  private final LinkCorpus corpus;
  private final PageTopics topics;

  PageTyper(LinkCorpus corpus, PageTopics topics) {
    this.corpus = corpus;
    this.topics = topics;
  }

  /** The classes of those of the pages that it is sure enough about. */
  Map<String, Synset> guess(Map<String, Synset> labels, List<String> pages, Workbench bench) {
    Counts<Synset> sizes = Counts.of(labels.values().stream());
    List<Synset> classes = sizes.atLeast(LEAST_PAGES_OF_CLASS).toList();
    // Unlinked pages teach only the words of titles, so a third of them is enough.
    List<String> labelled =
        labels.keySet().stream()
            .filter(title -> sizes.get(requireNonNull(labels.get(title))) >= LEAST_PAGES_OF_CLASS)
            .filter(title -> corpus.anchors(title).total() > 0 || Titles.hash(title) % 3 == 0)
            .toList();
    Map<Boolean, List<String>> heldOut =
        labelled.stream().collect(Collectors.partitioningBy(title -> Titles.hash(title) % 50 == 1));
    try (Trainer trainer = new Trainer(bench.seed(), 0.02f, 0.05f)) {
      for (int epoch = 0; epoch < EPOCHS; epoch++) {
        trainer.epoch(
            epoch,
            EPOCHS,
            trainer.batches(requireNonNull(heldOut.get(false)), 1024),
            batch ->
                feed(batch)
                    .matrix(
                        "right",
                        batch.stream()
                            .map(
                                title ->
                                    Vectors.oneHot(
                                        classes.indexOf(labels.get(title)), classes.size()))
                            .toList()),
            ops -> ops.choiceLoss(scores(ops, classes.size()), ops.input("right")));
      }
      List<String> development = requireNonNull(heldOut.get(true));
      Map<String, Synset> checked = predict(trainer, classes, development);
      bench.progress(
          "typer: a class for %d of %d held-out pages, right for %d",
          checked.size(),
          development.size(),
          checked.entrySet().stream()
              .filter(guess -> requireNonNull(labels.get(guess.getKey())).isA(guess.getValue()))
              .count());
      return predict(trainer, classes, pages);
    }
  }

  private Map<String, Synset> predict(Trainer trainer, List<Synset> classes, List<String> pages) {
    Map<String, Synset> guesses = new TreeMap<>();
    for (List<String> batch : Batches.of(pages, 4096)) {
      float[] scores = trainer.run(feed(batch), ops -> scores(ops, classes.size()));
      for (int i = 0; i < batch.size(); i++) {
        float[] probabilities =
            Vectors.softmax(scores, i * classes.size(), (i + 1) * classes.size());
        Map<Synset, Double> weights = new TreeMap<>();
        IntStream.range(0, classes.size())
            .filter(c -> probabilities[c] > 0.005)
            .forEach(c -> weights.put(classes.get(c), (double) probabilities[c]));
        String title = batch.get(i);
        PageTypes.consensus(weights, LEAST_PROBABILITY)
            .ifPresent(synset -> guesses.put(title, synset));
      }
    }
    return guesses;
  }

  private static NDArray scores(DjlOps ops, int classes) {
    NDArray words =
        ops.embed("words", ops.indices("features"), BUCKETS, WIDTH)
            .reshape(-1, FEATURES, WIDTH)
            .sum(new int[] {1});
    return ops.dense("classes", ops.dropout(words, 0.2f), classes);
  }

  private Feed feed(List<String> titles) {
    return new Feed()
        .indices(
            "features",
            titles.stream()
                .flatMapToInt(
                    title ->
                        Arrays.stream(
                            Arrays.copyOf(
                                features(title)
                                    .limit(FEATURES)
                                    .mapToInt(feature -> (int) (Titles.hash(feature) % BUCKETS))
                                    .toArray(),
                                FEATURES))));
  }

  private Stream<String> features(String title) {
    String[] words = Titles.bare(title).split(" ", -1);
    String last = words[words.length - 1];
    Stream<String> named =
        Stream.of(
            "first " + words[0],
            "last " + last,
            "ending " + StringUtils.right(last, 3),
            "shape " + title.replaceAll("\\p{Lu}\\p{Ll}+", "X").replaceAll("\\p{Ll}+", "x"),
            "qualifier " + StringUtils.substringAfterLast(" " + Titles.qualifier(title), ' '),
            "second " + words[Math.min(1, words.length - 1)]);
    return Stream.concat(
        named,
        topics.uses(title).stream()
            .flatMap(
                use -> {
                  String text = use.line().text();
                  return Stream.of(
                      "before "
                          + StringUtils.substringAfterLast(
                              " " + text.substring(0, use.anchor().begin()).strip(), ' '),
                      "after "
                          + StringUtils.substringBefore(
                              text.substring(use.anchor().end()).strip(), ' '));
                }));
  }
}
