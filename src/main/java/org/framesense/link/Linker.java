package org.framesense.link;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.framesense.neural.Chooser;
import org.framesense.neural.Encoder;
import org.framesense.neural.Encodings;
import org.framesense.neural.Vectors;
import org.framesense.store.Batches;
import org.framesense.store.ModelFile;
import org.framesense.store.Models;
import org.framesense.store.Threads;
import org.framesense.text.LinkLabel;
import org.framesense.text.PhraseSpotter;
import org.framesense.text.Range;
import org.framesense.text.SenseLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.wordnet.NameClass;
import org.framesense.wordnet.Synset;
import org.jspecify.annotations.Nullable;

/** Links the names and nouns of a document whose sentences have senses. */
public final class Linker {
  public static final String NAME = "links";

  /** This many sentences are each other's context. */
  static final int PASSAGE = 30;

  private static final double LEAST_SCORE = 0.3;
  private static final double LEAST_SCORE_OF_TERM = 0.9;

  /** A lone "Emma" or "Smith" is seldom the one that has a page. */
  private static final double LEAST_SCORE_OF_LONE_NAME = 0.9;

  private record Guess(Spot spot, @Nullable Page page, double score) {}

  private final LinkContext context;
  private final Chooser ranker;

  public Linker(ModelFile model) {
    Encoder.check(model);
    context = new LinkContext(model);
    ranker = new Chooser(LinkContext.RANKER, model);
  }

  /** The model at the location, or the shipped one. */
  public static Linker load(@Nullable String location) {
    return Models.load(NAME, location, Linker.class, Linker::new);
  }

  public LinkTables tables() {
    return context.tables();
  }

  /** The sentences with their links. Words get none when no page is likely enough. */
  public List<Sentence> link(List<Sentence> document, Encodings encodings) {
    return link(document, encodings, Threads.ONE);
  }

  public List<Sentence> link(List<Sentence> document, Encodings encodings, Threads threads) {
    Map<Span, List<Guess>> guesses =
        guess(document, encodings, threads, (passage, spotted) -> spotted);
    return document.stream()
        .map(
            sentence -> {
              // A person without a page still keeps the words of the name from being linked one by
              // one.
              Stream<Guess> kept =
                  guesses.getOrDefault(sentence.span(), List.of()).stream()
                      .filter(
                          guess -> guess.score() >= leastScore(guess) || guess.spot().isPerson())
                      .sorted(Comparator.comparingInt(guess -> -guess.spot().range().size()));
              return sentence.withLinks(
                  labels(
                      PhraseSpotter.withoutOverlaps(
                              kept,
                              guess -> new PhraseSpotter.Phrase("", List.of(guess.spot().range())))
                          .stream()
                          .filter(guess -> guess.score() >= LEAST_SCORE)));
            })
        .toList();
  }

  /**
   * Editors link an everyday noun only where it is a term, so its commonest page, "House music",
   * must be a name for its sense or all but certain.
   */
  private static double leastScore(Guess guess) {
    Spot spot = guess.spot();
    Page page = guess.page();
    SenseLabel sense = spot.sense();
    boolean doubtful =
        page != null
            && sense != null
            && !spot.isName()
            && spot.range().size() == 1
            && Titles.bare(page.title()).contains(" ")
            && !sense.synset().lemmas().contains(Titles.key(Titles.bare(page.title())));
    return doubtful ? LEAST_SCORE_OF_TERM : LEAST_SCORE;
  }

  /** The likeliest page of each mention that the sentences' links mark, however unlikely it is. */
  public List<Sentence> disambiguate(List<Sentence> document, Encodings encodings) {
    // The unmarked names stay in, since a marked surname may stand for one of them.
    Map<Span, List<Guess>> guesses =
        guess(
            document,
            encodings,
            Threads.ONE,
            (passage, spotted) ->
                Stream.concat(
                        passage.stream()
                            .flatMap(
                                sentence ->
                                    sentence.links().stream()
                                        .map(
                                            link -> marked(sentence, sentence.range(link.span())))),
                        spotted.stream()
                            .filter(
                                spot ->
                                    spot.isName() && spot.range().size() > 1 && !isMarked(spot)))
                    .sorted(Comparator.comparing(Spot::span))
                    .toList());
    return document.stream()
        .map(
            sentence ->
                sentence.withLinks(
                    labels(
                        guesses.getOrDefault(sentence.span(), List.of()).stream()
                            .filter(guess -> isMarked(guess.spot())))))
        .toList();
  }

  private static boolean isMarked(Spot spot) {
    return spot.sentence().links().stream()
        .anyMatch(link -> spot.sentence().range(link.span()).equals(spot.range()));
  }

  /** A marked phrase that no anchor has takes the pages of its longest ending that one has. */
  private Spot marked(Sentence sentence, Range range) {
    Spot whole = Spot.of(sentence, range, tables());
    return range
        .indices()
        .limit(whole.isPerson() ? 1 : range.size())
        .mapToObj(from -> Spot.of(sentence, new Range(from, range.to()), tables()))
        .filter(spot -> !spot.targets().isEmpty())
        .findFirst()
        .map(
            spot -> new Spot(sentence, range, spot.sense(), spot.linkProbability(), spot.targets()))
        .orElse(whole);
  }

  private static List<LinkLabel> labels(Stream<Guess> guesses) {
    return guesses
        .flatMap(
            guess ->
                Stream.ofNullable(guess.page())
                    .map(page -> page.label(guess.spot().span(), guess.score())))
        .sorted(Comparator.comparing(LinkLabel::span))
        .toList();
  }

  private Map<Span, List<Guess>> guess(
      List<Sentence> document,
      Encodings encodings,
      Threads threads,
      BiFunction<List<Sentence>, List<Spot>, List<Spot>> wanted) {
    List<List<Guess>> byPassage =
        threads.map(
            Batches.of(document, PASSAGE),
            sentences -> {
              List<Spot> spotted = context.spots(sentences);
              Passage passage = context.passage(sentences, spotted, encodings);
              List<Spot> spots = wanted.apply(sentences, spotted);
              Iterator<float[]> ranked =
                  ranker
                      .choose(
                          spots.stream()
                              .filter(spot -> !spot.targets().isEmpty())
                              .map(passage::features)
                              .toList())
                      .iterator();
              return spots.stream()
                  .map(
                      spot ->
                          spot.targets().isEmpty()
                              ? new Guess(spot, null, 0)
                              : best(spot, ranked.next()))
                  .toList();
            });
    Map<Span, List<Guess>> guesses = new HashMap<>();
    Map<String, Guess> fullNames = new HashMap<>();
    byPassage.forEach(
        passage ->
            passage.forEach(
                guess ->
                    guesses
                        .computeIfAbsent(
                            guess.spot().sentence().span(), unused -> new ArrayList<>())
                        .add(resolve(guess, fullNames))));
    return guesses;
  }

  private static Guess best(Spot spot, float[] probabilities) {
    int best = Vectors.argmax(probabilities, spot.targets().size());
    // The other candidates are let go, since a novel's would fill the heap.
    return new Guess(
        new Spot(spot.sentence(), spot.range(), spot.sense(), 0, List.of()),
        spot.targets().get(best).page(),
        probabilities[best]);
  }

  /** A first name or surname stands for the last full name that had it, with or without a page. */
  private static Guess resolve(Guess guess, Map<String, Guess> fullNames) {
    Spot spot = guess.spot();
    if (!spot.isName()) {
      return guess;
    }
    Synset kind = guess.page() == null ? null : guess.page().synset();
    boolean personsPage = kind != null && kind.isA(NameClass.PERSON.synset());
    String last = spot.sentence().lowerWord(spot.range().last());
    if (spot.range().size() > 1) {
      if ((kind != null && guess.score() >= LEAST_SCORE) ? personsPage : spot.isPerson()) {
        fullNames.put(last, guess);
        fullNames.put(spot.sentence().lowerWord(spot.range().from()), guess);
      }
      return guess;
    }
    Guess full = fullNames.get(last);
    if (full != null
        && (spot.isPerson() || spot.hasClassOnly() || personsPage || guess.score() < LEAST_SCORE)) {
      return new Guess(spot, full.page(), full.score());
    }
    boolean unknownPerson = spot.isPerson() && spot.hasClassOnly();
    return unknownPerson && !(personsPage && guess.score() >= LEAST_SCORE_OF_LONE_NAME)
        ? new Guess(spot, guess.page(), guess.score() * LEAST_SCORE)
        : guess;
  }
}
