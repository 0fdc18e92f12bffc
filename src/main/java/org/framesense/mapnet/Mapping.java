package org.framesense.mapnet;

import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.framesense.framenet.LexicalUnit;
import org.framesense.store.IntLists;
import org.framesense.store.ModelCard;
import org.framesense.store.ModelFile;
import org.framesense.store.ModelWriter;
import org.framesense.store.Models;
import org.framesense.store.Numbering;
import org.framesense.store.StringTable;
import org.framesense.store.TrainedModel;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetSense;
import org.jspecify.annotations.Nullable;

/** The pairs of lexical units and synsets, and the Italian frame lexicon that they induce. */
public final class Mapping {
  public static final String NAME = "mapping";

  /** From this probability on, a pair belongs to the mapping. */
  public static final double ACCEPTED = 0.5;

  /** Less likely pairs down to this are stored too: a word's own unit needs less evidence. */
  private static final double STORED = 0.05;

  private final StringTable units;
  private final StringTable lemmas;
  private final IntLists pairsBySynset;
  private final ModelFile model;

  public Mapping(ModelFile model) {
    this.model = model;
    units = model.strings("units");
    lemmas = model.strings("unitLemmas");
    pairsBySynset = model.intLists("pairs");
  }

  /** The model at the location, or the shipped one. */
  public static Mapping load(@Nullable String location) {
    return Models.load(NAME, location, Mapping.class, Mapping::new);
  }

  /** Takes all of FrameNet's units, and the pairs among their candidates. */
  public static TrainedModel of(
      List<LexicalUnit> units, List<Pair> pairs, ForeignWordnet italian, ModelCard card) {
    ModelWriter out = new ModelWriter();
    Numbering<String> names = new Numbering<>();
    Map<Synset, List<Pair>> bySynset =
        pairs.stream()
            .filter(pair -> pair.probability() >= STORED)
            .sorted(Comparator.comparingDouble(pair -> -pair.probability()))
            .collect(groupingBy(Pair::synset));
    out.intLists(
        "pairs",
        WordNet.synsets()
            .map(
                synset ->
                    bySynset.getOrDefault(synset, List.of()).stream()
                        .flatMapToInt(
                            pair ->
                                IntStream.of(
                                    names.of(pair.frame() + " " + pair.unit()),
                                    Float.floatToIntBits((float) pair.probability())))
                        .toArray())
            .toList());
    out.strings("units", names.keys());
    out.strings(
        "unitLemmas",
        units.stream()
            .map(
                unit ->
                    LexicalUnit.lemma(unit.name())
                        + "."
                        + LexicalUnit.category(unit.name())
                        + "\t"
                        + unit.frame())
            .distinct()
            .sorted(StringTable.ORDER)
            .toList());
    InducedLexicon.write(
        out, "it", InducedLexicon.entries(new Mapping(out.preview(card)), italian));
    return new TrainedModel(out, card);
  }

  /** The synset's pairs by falling probability, those that are not accepted too. */
  public List<Pair> pairs(Synset synset) {
    int[] entry = pairsBySynset.get(synset.index());
    return IntStream.range(0, entry.length / 2)
        .mapToObj(
            i -> {
              String name = units.get(entry[2 * i]);
              return new Pair(
                  StringUtils.substringBefore(name, ' '),
                  StringUtils.substringAfter(name, ' '),
                  synset,
                  Float.intBitsToFloat(entry[2 * i + 1]));
            })
        .toList();
  }

  /** By frame, unit and synset. */
  public List<Pair> accepted() {
    return WordNet.synsets()
        .flatMap(synset -> pairs(synset).stream())
        .filter(pair -> pair.probability() >= ACCEPTED)
        .sorted(
            Comparator.comparing(Pair::frame).thenComparing(Pair::unit).thenComparing(Pair::synset))
        .toList();
  }

  /** The accepted pairs of one frame. */
  public List<Pair> acceptedIn(String frame) {
    return unitsOfFrame(frame).stream()
        .flatMap(unit -> Pair.candidates(unit).stream())
        .map(WordNetSense::synset)
        .distinct()
        .flatMap(synset -> pairs(synset).stream())
        .filter(pair -> pair.frame().equals(frame) && pair.probability() >= ACCEPTED)
        .toList();
  }

  /** The names of FrameNet's own units in the frame, in lower case and without remarks. */
  public List<String> unitsOfFrame(String frame) {
    String ending = "\t" + frame;
    return lemmas.stream()
        .filter(row -> row.endsWith(ending))
        .map(row -> StringUtils.substringBefore(row, '\t'))
        .toList();
  }

  /** FrameNet's own units of a lower-case lemma, by name and frame alone. */
  public List<LexicalUnit> unitsOfLemma(String lemma) {
    return lemmas.endingsOf(lemma + ".").stream()
        .map(
            row ->
                new LexicalUnit(
                    0,
                    StringUtils.substringAfter(row, '\t'),
                    lemma + "." + StringUtils.substringBefore(row, '\t'),
                    ""))
        .toList();
  }

  /** The frames in which FrameNet itself has the lower-case lemma. */
  public List<String> framesInFrameNet(String lemma, Pos pos) {
    return lemmas.endingsOf(LexicalUnit.name(lemma, pos) + "\t");
  }

  /** The frame lexicon of a language, by its two-letter code, if the model has one. */
  public Optional<InducedLexicon> lexicon(String language) {
    return InducedLexicon.read(model, language);
  }
}
