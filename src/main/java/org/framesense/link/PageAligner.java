package org.framesense.link;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.framesense.neural.Vectors.flag;
import static org.framesense.neural.Vectors.logCount;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.framesense.neural.Chooser;
import org.framesense.neural.ChooserTrainer;
import org.framesense.neural.ChooserTrainer.Example;
import org.framesense.neural.Encoding;
import org.framesense.neural.Encodings;
import org.framesense.neural.Vectors;
import org.framesense.sense.Glosses;
import org.framesense.sense.SenseTagger;
import org.framesense.store.Counts;
import org.framesense.store.ModelWriter;
import org.framesense.store.Workbench;
import org.framesense.text.Lemmatizer;
import org.framesense.text.PosTagger;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Tokenizer;
import org.framesense.wordnet.Morphology;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Relation;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetSense;

/** Finds the synset that means what a page does, learning from the manual links. */
final class PageAligner {
  private static final double LEAST_PROBABILITY = 0.5;
  private static final int CONTEXTS = 3;
  private static final int CONTEXT_CHARACTERS = 50;

  private final LinkCorpus corpus;
  private final PageTopics topics;
  private final Map<String, List<Synset>> types;
  private final Glosses glosses;
  private final Encodings encodings;
  private final Map<String, List<String>> namesakes;

  PageAligner(
      LinkCorpus corpus,
      PageTopics topics,
      Map<String, List<Synset>> types,
      Glosses glosses,
      Encodings encodings) {
    this.corpus = corpus;
    this.topics = topics;
    this.types = types;
    this.glosses = glosses;
    this.encodings = encodings;
    namesakes =
        Stream.concat(corpus.titles().stream(), types.keySet().stream())
            .distinct()
            .collect(groupingBy(title -> Titles.key(Titles.bare(title))));
  }

  Map<String, Synset> align(Map<String, Synset> manual, Workbench bench) {
    Map<Synset, String> manualPages = new HashMap<>();
    manual.forEach((title, synset) -> manualPages.put(synset, title));
    Map<String, List<WordNetSense>> candidates = new TreeMap<>();
    namesakes.values().stream()
        .flatMap(List::stream)
        .forEach(title -> candidates.put(title, candidates(title)));
    candidates.values().removeIf(List::isEmpty);
    bench.progress("aligning %d pages that have a noun's name", candidates.size());
    Map<String, List<float[]>> features = new HashMap<>();
    List<Example> examples = new ArrayList<>();
    candidates.forEach(
        (title, senses) -> {
          List<float[]> rows = features(title, senses);
          features.put(title, rows);
          List<Synset> synsets = senses.stream().map(WordNetSense::synset).toList();
          if (synsets.contains(manual.get(title))) {
            examples.add(new Example(rows, Set.of(synsets.indexOf(manual.get(title)))));
          } else if (isSurelyUnaligned(title, synsets, manualPages)) {
            examples.add(new Example(rows, Set.of()));
          }
        });
    Chooser chooser =
        new ChooserTrainer("aligner", 32, 0.2f, 0.1f, 20)
            .train(examples, bench.seed(), new ModelWriter());
    Map<String, Synset> aligned = new TreeMap<>(manual);
    candidates.forEach(
        (title, senses) -> {
          float[] probabilities =
              chooser.choose(List.of(requireNonNull(features.get(title)))).get(0);
          int best = Vectors.argmax(probabilities, senses.size());
          if (probabilities[best] >= LEAST_PROBABILITY) {
            aligned.putIfAbsent(title, senses.get(best).synset());
          }
        });
    return aligned;
  }

  /**
   * The manual links name no page without a synset. A namesake of the pages that have all its
   * synsets is one, and so is a film, record or song with a noun for its title.
   */
  private boolean isSurelyUnaligned(
      String title, List<Synset> synsets, Map<Synset, String> manualPages) {
    boolean taken =
        synsets.stream().allMatch(manualPages::containsKey)
            && (!Titles.qualifier(title).isEmpty() || types.containsKey(title))
            && synsets.stream()
                .noneMatch(
                    synset ->
                        Titles.key(manualPages.getOrDefault(synset, "")).equals(Titles.key(title)));
    boolean work =
        title.matches(".*\\b(album|song|film|band|novel|series|magazine|comics|EP|video game)\\)");
    return taken || (work && Titles.hash(title) % 4 == 0);
  }

  /** The senses of the title, and of an anchor that most of its links have. */
  private List<WordNetSense> candidates(String title) {
    Counts<String> anchors = corpus.anchors(title);
    Stream<String> usual = anchors.atLeast(Math.max(2, anchors.total() / 4));
    Map<Synset, WordNetSense> senses = new LinkedHashMap<>();
    Stream.concat(Stream.of(Titles.bare(title), title), usual)
        .map(name -> StringUtils.stripAccents(name).toLowerCase(Locale.ROOT).replace('–', '-'))
        .flatMap(name -> Lemmatizer.spellings(name).stream())
        .flatMap(name -> Morphology.lemmas(name, Pos.NOUN).stream())
        .flatMap(lemma -> WordNet.senses(lemma, Pos.NOUN).stream())
        .forEach(sense -> senses.putIfAbsent(sense.synset(), sense));
    return List.copyOf(senses.values());
  }

  private List<float[]> features(String title, List<WordNetSense> senses) {
    String qualifier = Titles.qualifier(title);
    List<float[]> views =
        List.of(
            topics.ofText(title),
            topics.ofLinkingArticles(title),
            qualifier.isEmpty() ? new float[Encoding.LAYER_WIDTH] : topics.ofText(qualifier));
    float[] inContext = inContext(title, senses);
    List<float[]> evidence = new ArrayList<>();
    for (int i = 0; i < senses.size(); i++) {
      Synset synset = senses.get(i).synset();
      float[] gloss = glosses.embedding(synset);
      float[] parent =
          Vectors.centroid(
              synset.related(Relation.HYPERNYM, Relation.INSTANCE_OF, Relation.TOPIC).stream()
                  .map(glosses::embedding));
      evidence.add(
          Vectors.concat(
              new float[] {
                Vectors.dot(gloss, views.get(0)),
                Vectors.dot(gloss, views.get(1)),
                Vectors.dot(gloss, views.get(2)),
                Vectors.dot(parent, views.get(1)),
                Vectors.dot(parent, views.get(2)),
                inContext[i]
              },
              wording(title, senses.get(i))));
    }
    List<String> rivals = namesakes.getOrDefault(Titles.key(Titles.bare(title)), List.of());
    int links = corpus.anchors(title).total();
    float[] page = {
      flag(title.endsWith(")")),
      flag(title.contains(", ")),
      flag(qualifier.chars().anyMatch(Character::isDigit)),
      logCount(senses.size()),
      logCount(rivals.size()),
      (links + 0.5f)
          / (rivals.stream().mapToInt(rival -> corpus.anchors(rival).total()).sum()
              + 0.5f * rivals.size()),
      flag(topics.uses(title).isEmpty())
    };
    return Vectors.withGapsToBest(evidence).stream().map(row -> Vectors.concat(page, row)).toList();
  }

  private float[] wording(String title, WordNetSense sense) {
    Synset synset = sense.synset();
    Set<String> members = synset.lemmas().stream().map(Titles::key).collect(toSet());
    Counts<String> anchors = corpus.anchors(title);
    Set<String> described =
        Titles.words(
            synset.definition()
                + " "
                + synset.ancestors().stream()
                    .limit(4)
                    .flatMap(kin -> kin.lemmas().stream())
                    .collect(joining(" ")));
    Set<String> extra = Titles.words(title);
    extra.removeAll(Titles.words(sense.lemma()));
    Optional<Synset> type = PageTypes.consensus(types.getOrDefault(title, List.of()));
    boolean ofType =
        type.filter(
                kind -> kind.lexicographerFile() == synset.lexicographerFile() || synset.isA(kind))
            .isPresent();
    float nameShare = corpus.nameShare(title);
    return new float[] {
      flag(members.contains(Titles.key(Titles.bare(title)))),
      flag(sense.spelling().regionMatches(1, title, 1, sense.spelling().length() - 1)),
      logCount(
          (double)
              anchors.atLeast(1).map(Titles::key).distinct().filter(members::contains).count()),
      (float) extra.stream().filter(described::contains).count() / Math.max(1, extra.size()),
      flag(extra.isEmpty()),
      1f / sense.rank(),
      sense.isCapitalised() ? nameShare : 1 - nameShare,
      flag(ofType),
      flag(type.isPresent() && !ofType),
      flag(synset.lexicographerFile() == 18 && synset.isInstance() && !sense.lemma().contains(" "))
    };
  }

  /** The mean probability of each sense for the page's anchors in a few sentences. */
  private float[] inContext(String title, List<WordNetSense> senses) {
    float[] mean = new float[senses.size()];
    List<PageTopics.Use> uses =
        senses.size() == 1
            ? List.of()
            : topics.uses(title).stream()
                .filter(
                    use ->
                        Morphology.lemmas(
                                use.anchor().in(use.line().text()).toLowerCase(Locale.ROOT),
                                Pos.NOUN)
                            .contains(senses.get(0).lemma()))
                .limit(CONTEXTS)
                .toList();
    Arrays.fill(mean, uses.isEmpty() ? 1f / senses.size() : 0);
    for (PageTopics.Use use : uses) {
      String text = use.line().text();
      Span around =
          new Span(
              Math.max(0, use.anchor().begin() - CONTEXT_CHARACTERS),
              Math.min(text.length(), use.anchor().end() + CONTEXT_CHARACTERS));
      Sentence sentence =
          PosTagger.load(null).tag(Sentence.of(Tokenizer.tokenize(text, around)), encodings);
      Vectors.addScaled(
          mean,
          SenseTagger.load(null)
              .probabilities(
                  sentence,
                  encodings.encode(sentence.words()),
                  sentence.range(use.anchor()),
                  senses),
          1f / uses.size());
    }
    return mean;
  }
}
