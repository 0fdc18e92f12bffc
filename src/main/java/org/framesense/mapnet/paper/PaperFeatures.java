package org.framesense.mapnet.paper;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import opennlp.tools.stemmer.PorterStemmer;
import org.apache.commons.lang3.StringUtils;
import org.framesense.framenet.FrameDefinition;
import org.framesense.framenet.FrameNetCorpus;
import org.framesense.framenet.LexicalUnit;
import org.framesense.mapnet.Pair;
import org.framesense.neural.Vectors;
import org.framesense.store.Counts;
import org.framesense.store.DataFolders;
import org.framesense.store.InputException;
import org.framesense.store.Source;
import org.framesense.store.TextFiles;
import org.framesense.text.Tokenizer;
import org.framesense.wordnet.Relation;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetSense;
import org.framesense.wordnet.WordNetVersion;
import org.jspecify.annotations.Nullable;

/** The features of Tonelli and Pighin. Immutable, and so safe to share. */
public final class PaperFeatures implements PairFeatures {
  /**
   * The candidates of all units of a frame.
   *
   * @param domain the one that most of them have, or empty
   * @param synset the one that strictly most units have, if any
   */
  private record Pool(Set<String> lemmas, String domain, @Nullable Synset synset) {}

  private final List<FrameDefinition> frames;
  private final Map<Synset, List<String>> domains = new HashMap<>();
  private final Map<String, Pool> pools = new HashMap<>();
  private final Map<String, LexicalUnit> units = new HashMap<>();
  private final Translations translations;

  public PaperFeatures(DataFolders data, Translations translations) {
    this.translations = translations;
    Function<String, Optional<Synset>> converter = WordNetVersion.V2_0.converter(data);
    TextFiles.forEachRow(
        data.require(Source.DOMAINS),
        2,
        row ->
            converter
                .apply(row[0])
                .ifPresent(synset -> domains.put(synset, List.of(StringUtils.split(row[1])))));
    try (FrameNetCorpus corpus = new FrameNetCorpus(data.require(Source.FRAMENET))) {
      frames = corpus.frames();
    }
    for (FrameDefinition frame : frames) {
      pools.put(frame.name(), pool(frame));
      frame.units().forEach(unit -> units.put(frame.name() + " " + unit.name(), unit));
    }
  }

  public List<FrameDefinition> frames() {
    return frames;
  }

  public LexicalUnit unit(String frame, String name) {
    return Optional.ofNullable(units.get(frame + " " + name))
        .orElseThrow(
            () -> new InputException(frame, "FrameNet has no unit " + name + " in this frame"));
  }

  private Pool pool(FrameDefinition frame) {
    List<Synset> candidates =
        frame.units().stream()
            .flatMap(unit -> Pair.candidates(unit.name()).stream())
            .map(WordNetSense::synset)
            .toList();
    Counts<Synset> counts = Counts.of(candidates.stream());
    List<Synset> ranked = counts.ranked();
    boolean clearWinner =
        ranked.size() == 1
            || (ranked.size() > 1 && counts.get(ranked.get(0)) > counts.get(ranked.get(1)));
    return new Pool(
        frame.units().stream().map(unit -> LexicalUnit.lemma(unit.name())).collect(toSet()),
        Counts.of(
                candidates.stream()
                    .flatMap(synset -> domains.getOrDefault(synset, List.of()).stream()))
            .ranked()
            .stream()
            .findFirst()
            .orElse(""),
        clearWinner ? ranked.get(0) : null);
  }

  @Override
  public double[] of(FeatureGroup group, LexicalUnit unit, Synset synset) {
    Pool pool = requireNonNull(pools.get(unit.frame()));
    return switch (group) {
      case STEM_OVERLAP -> stemOverlap(stems(unit.definition()), stems(synset.definition()));
      case PREVALENCE ->
          new double[] {
            Vectors.flag(domains.getOrDefault(synset, List.of()).contains(pool.domain())),
            Vectors.flag(synset.equals(pool.synset()))
          };
      case CROSS_LINGUAL -> new double[] {Vectors.flag(translations.isInSynset(unit, synset))};
      case SIMPLE_OVERLAP -> new double[] {overlap(pool, synset, false)};
      case EXTENDED_OVERLAP -> new double[] {overlap(pool, synset, true)};
    };
  }

  private static List<String> stems(String text) {
    PorterStemmer stemmer = new PorterStemmer();
    return Tokenizer.words(text.toLowerCase(Locale.ROOT)).stream()
        .filter(word -> word.chars().anyMatch(Character::isLetterOrDigit))
        .map(stemmer::stem)
        .toList();
  }

  private static double[] stemOverlap(List<String> definition, List<String> gloss) {
    double shared = (double) definition.stream().distinct().filter(gloss::contains).count();
    return new double[] {
      shared / Math.max(1, definition.size()), shared / Math.max(1, gloss.size())
    };
  }

  /** The lemmas that synset and frame share, over the number of synsets that have them all. */
  private static double overlap(Pool pool, Synset synset, boolean extended) {
    List<String> shared =
        lemmas(synset, extended).stream().filter(pool.lemmas()::contains).toList();
    long together =
        shared.stream()
            .limit(1)
            .flatMap(lemma -> WordNet.senses(lemma, synset.pos()).stream())
            .map(WordNetSense::synset)
            .flatMap(
                holder ->
                    Stream.concat(
                        Stream.of(holder),
                        extended
                            ? holder.related(Relation.HYPONYM, Relation.SIMILAR_TO).stream()
                            : Stream.empty()))
            .distinct()
            .filter(other -> lemmas(other, extended).containsAll(shared))
            .count();
    return (double) shared.size() / Math.max(1, together);
  }

  private static Set<String> lemmas(Synset synset, boolean extended) {
    return Stream.concat(
            Stream.of(synset),
            extended
                ? synset.related(Relation.HYPERNYM, Relation.SIMILAR_TO).stream()
                : Stream.empty())
        .flatMap(kin -> kin.lemmas().stream())
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
