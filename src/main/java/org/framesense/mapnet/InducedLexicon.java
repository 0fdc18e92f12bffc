package org.framesense.mapnet;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.framesense.format.Cells;
import org.framesense.framenet.LexicalUnit;
import org.framesense.store.ModelFile;
import org.framesense.store.ModelWriter;
import org.framesense.store.StringTable;
import org.framesense.text.FrameLabel;
import org.framesense.text.Range;
import org.framesense.text.Sentence;
import org.framesense.text.Tag;
import org.framesense.text.Token;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNetSense;

/** The frames that the words of a language reach through their synsets. */
public final class InducedLexicon {
  /** A word evokes its likeliest frame when that has this share of all its senses. */
  private static final double LEAST_SHARE = 0.1;

  /**
   * A lemma in a frame.
   *
   * @param score the probability of the mapping that it comes from
   * @param share how much of the lemma's use this synset is thought to have
   */
  public record Entry(String frame, String lemma, Synset synset, double score, double share) {}

  /** Each is the lemma in lower case, the part of speech, and the entry's other fields, by tabs. */
  private final StringTable rows;

  private InducedLexicon(StringTable rows) {
    this.rows = rows;
  }

  static Optional<InducedLexicon> read(ModelFile model, String language) {
    return Optional.of("lexicon." + language)
        .filter(model::has)
        .map(section -> new InducedLexicon(model.strings(section)));
  }

  static void write(ModelWriter out, String language, List<Entry> entries) {
    out.strings(
        "lexicon." + language,
        entries.stream()
            .map(
                entry ->
                    key(entry.lemma(), entry.synset().pos())
                        + String.join(
                            "\t",
                            entry.frame(),
                            entry.lemma(),
                            entry.synset().id(),
                            Cells.decimal(entry.score(), 3),
                            Cells.decimal(entry.share(), 3)))
            .sorted(StringTable.ORDER)
            .toList());
  }

  private static String key(String lemma, Pos pos) {
    return lemma.toLowerCase(Locale.ROOT) + "\t" + pos.letter() + "\t";
  }

  /** Every lemma of every mapped synset, once for each frame of that synset. */
  public static List<Entry> entries(Mapping mapping, ForeignWordnet wordnet) {
    Map<String, Double> totals = new HashMap<>();
    wordnet
        .lemmas()
        .forEach(
            (synset, lemmas) ->
                lemmas.forEach(
                    lemma ->
                        totals.merge(
                            key(lemma, synset.pos()), weight(synset, lemmas), Double::sum)));
    List<Entry> entries = new ArrayList<>();
    wordnet
        .lemmas()
        .forEach(
            (synset, lemmas) -> {
              Set<String> frames = new HashSet<>();
              mapping.pairs(synset).stream()
                  .filter(
                      pair -> pair.probability() >= Mapping.ACCEPTED && frames.add(pair.frame()))
                  .forEach(
                      pair ->
                          lemmas.forEach(
                              lemma ->
                                  entries.add(
                                      new Entry(
                                          pair.frame(),
                                          lemma,
                                          synset,
                                          pair.probability(),
                                          weight(synset, lemmas)
                                              / requireNonNull(
                                                  totals.get(key(lemma, synset.pos())))))));
            });
    return sorted(entries.stream());
  }

  /** The English units that FrameNet lacks in their frames. */
  public static List<Entry> newEnglishUnits(Mapping mapping) {
    return entries(mapping, ForeignWordnet.english()).stream()
        .filter(
            entry ->
                !mapping
                    .framesInFrameNet(entry.lemma().toLowerCase(Locale.ROOT), entry.synset().pos())
                    .contains(entry.frame()))
        .toList();
  }

  /** English frequency stands in for the language's own, shared among the synset's lemmas. */
  private static double weight(Synset synset, Set<String> lemmas) {
    return Math.sqrt(1 + synset.senses().stream().mapToInt(WordNetSense::tagCount).sum())
        / lemmas.size();
  }

  private static List<Entry> sorted(Stream<Entry> entries) {
    return entries
        .sorted(
            Comparator.comparing(Entry::frame)
                .thenComparing(Entry::lemma)
                .thenComparing(Entry::synset))
        .toList();
  }

  /** By frame and lemma. */
  public List<Entry> entries() {
    return sorted(
        rows.stream()
            .map(row -> entry(row.substring(StringUtils.ordinalIndexOf(row, "\t", 2) + 1))));
  }

  public List<Entry> entries(String lemma, Pos pos) {
    return rows.endingsOf(key(lemma, pos)).stream().map(InducedLexicon::entry).toList();
  }

  private static Entry entry(String fields) {
    String[] field = fields.split("\t", -1);
    return new Entry(
        field[0],
        field[1],
        Synset.of(field[2]),
        Double.parseDouble(field[3]),
        Double.parseDouble(field[4]));
  }

  /** The frames of a sentence that has lemmas and tags, preferring entries of several words. */
  public List<FrameLabel> tag(Sentence sentence) {
    List<FrameLabel> labels = new ArrayList<>();
    int from = 0;
    while (from < sentence.size()) {
      Pos pos = sentence.tag(from) == Tag.PROPN ? null : sentence.tag(from).pos();
      int next = from + 1;
      for (int to = Math.min(sentence.size(), from + 3); pos != null && to > from; to--) {
        Optional<FrameLabel> label = label(sentence, new Range(from, to), pos);
        if (label.isPresent()) {
          labels.add(label.get());
          next = to;
          break;
        }
      }
      from = next;
    }
    return labels;
  }

  private Optional<FrameLabel> label(Sentence sentence, Range range, Pos pos) {
    Token first = sentence.token(range.from());
    String lemma =
        range
            .indices()
            .mapToObj(
                i ->
                    i > range.from() || first.lemma().isEmpty()
                        ? sentence.lowerWord(i)
                        : first.lowerLemma())
            .collect(joining(" "));
    Map<String, Double> shares = new TreeMap<>();
    entries(lemma, pos)
        .forEach(entry -> shares.merge(entry.frame(), entry.score() * entry.share(), Double::sum));
    return shares.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .filter(best -> best.getValue() >= LEAST_SHARE)
        .map(
            best ->
                new FrameLabel(
                    List.of(sentence.span(range)),
                    best.getKey(),
                    LexicalUnit.name(lemma, pos),
                    Math.min(1, best.getValue()),
                    true,
                    List.of()));
  }
}
