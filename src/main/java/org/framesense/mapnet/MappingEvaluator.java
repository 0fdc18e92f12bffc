package org.framesense.mapnet;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.framesense.framenet.LexicalUnit;
import org.framesense.store.DataFolders;
import org.framesense.store.Report;
import org.framesense.store.Source;
import org.framesense.store.Tally;
import org.framesense.store.TextFiles;
import org.framesense.store.Workbench;
import org.framesense.text.FrameLabel;
import org.framesense.text.Span;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetSense;
import org.framesense.wordnet.WordNetVersion;

/** Scores the default mapping, the lexicons that it induces, and the frames that it gives words. */
public final class MappingEvaluator {
  private MappingEvaluator() {}

  public static List<Report> evaluate(Mapping mapping, MappingTrainer trainer, Workbench bench) {
    List<Report> reports =
        new ArrayList<>(List.of(folds(trainer, bench.data()), lexicons(mapping)));
    bench
        .data()
        .find(Source.MAPPING_TESTS)
        .filter(folder -> Files.exists(folder.resolve("huric-italian")))
        .ifPresent(
            folder ->
                Collections.addAll(
                    reports,
                    tokens(mapping, folder.resolve("sense-and-frame-tokens.tsv")),
                    Huric.evaluate(mapping, folder.resolve("huric-italian"))));
    return reports;
  }

  static Tally score(GoldMapping gold, List<LexicalUnit> units, List<Pair> pairs) {
    Set<List<Object>> accepted =
        pairs.stream()
            .filter(pair -> pair.probability() >= Mapping.ACCEPTED)
            .map(pair -> List.<Object>of(pair.frame(), pair.unit(), pair.synset()))
            .collect(toSet());
    return score(
        gold,
        units,
        (unit, sense) ->
            accepted.contains(List.<Object>of(unit.frame(), unit.name(), sense.synset())));
  }

  private static Tally score(
      GoldMapping gold, List<LexicalUnit> units, BiPredicate<LexicalUnit, WordNetSense> accepted) {
    Tally tally = new Tally();
    units.forEach(
        unit ->
            tally.addAll(
                Pair.candidates(unit.name()).stream()
                    .filter(sense -> accepted.test(unit, sense))
                    .map(WordNetSense::synset)
                    .collect(toSet()),
                gold.of(unit)));
    return tally;
  }

  private static Report folds(MappingTrainer trainer, DataFolders data) {
    GoldMapping gold = trainer.gold();
    List<Pair> pairs = trainer.crossValidate();
    Report report =
        new Report(
            "Pairs of " + gold.units().size() + " labelled units; Framesense in ten folds by frame",
            "System",
            "P",
            "R",
            "F1");
    report.row("Framesense", score(gold, gold.units(), pairs));
    gold.units().stream()
        .collect(
            groupingBy(
                unit -> LexicalUnit.category(unit.name()), TreeMap::new, Collectors.toList()))
        .forEach(
            (category, units) ->
                report.row(
                    "  ." + category + ", " + units.size() + " units", score(gold, units, pairs)));
    report.row("First sense", score(gold, gold.units(), (unit, sense) -> sense.rank() == 1));
    Map.of("mapnet-2009.txt", "MapNet 2009", "WordFrameNet", "WordFrameNet").entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .forEach(
            peer ->
                data.find(Source.MAPPING_TESTS)
                    .map(folder -> folder.resolve(peer.getKey()))
                    .filter(Files::exists)
                    .ifPresent(
                        file -> {
                          Map<String, Set<Synset>> theirs =
                              released(file, WordNetVersion.V1_6.converter(data));
                          BiPredicate<LexicalUnit, WordNetSense> accepted =
                              (unit, sense) ->
                                  theirs
                                      .getOrDefault(unit.frame(), Set.of())
                                      .contains(sense.synset());
                          report.row(peer.getValue(), score(gold, gold.units(), accepted));
                          report.row(
                              "  on the frames that it has",
                              score(
                                  gold,
                                  gold.units().stream()
                                      .filter(unit -> theirs.containsKey(unit.frame()))
                                      .toList(),
                                  accepted));
                        }));
    return report;
  }

  /** The synsets of each frame, from MapNet's two columns or WordFrameNet's blocks. */
  private static Map<String, Set<Synset>> released(
      Path file, Function<String, Optional<Synset>> converter) {
    Map<String, Set<Synset>> synsets = new HashMap<>();
    Pattern id = Pattern.compile("([nvar])#(\\d{8})|\\d{8}-[nvasr]");
    String frame = "";
    for (String line : TextFiles.read(file).lines().toList()) {
      frame =
          line.startsWith("Frame: ")
              ? line.substring(7).strip()
              : line.contains("\t") ? StringUtils.substringBefore(line, '\t') : frame;
      Matcher found = id.matcher(line);
      if (found.find()) {
        converter
            .apply(found.group(1) == null ? found.group() : found.group(2) + "-" + found.group(1))
            .ifPresent(synsets.computeIfAbsent(frame, unused -> new HashSet<>())::add);
      }
    }
    return synsets;
  }

  /**
   * Hides each word of FrameNet in turn, and sees in which frames the other words' synsets put it.
   * FrameNet lacks senses of its words too, so this precision is a lower bound.
   */
  private static Report lexicons(Mapping mapping) {
    Set<List<Object>> proposed = new HashSet<>();
    Map<List<Object>, Pair> likeliest = new HashMap<>();
    Tally all = new Tally();
    for (Pair pair : mapping.accepted()) {
      Pos pos = pair.synset().pos();
      for (String lemma : pair.synset().lemmas()) {
        List<String> known = mapping.framesInFrameNet(lemma, pos);
        if (!lemma.equals(pair.lemma()) && !known.isEmpty()) {
          likeliest.merge(
              List.of(lemma, pos),
              pair,
              BinaryOperator.maxBy(Comparator.comparingDouble(Pair::probability)));
          if (proposed.add(List.of(pair.frame(), lemma, pos))) {
            all.add(pair.frame(), known);
          }
        }
      }
    }
    Tally best = new Tally();
    likeliest.forEach(
        (word, pair) ->
            best.add(
                pair.frame(),
                mapping.framesInFrameNet(word.get(0).toString(), pair.synset().pos())));
    Report report = new Report("Lexicon extension", "Measure", "Framesense", "In the paper");
    report.row("Accepted pairs", mapping.accepted().size(), 5162);
    report.row("New English units", distinctUnits(InducedLexicon.newEnglishUnits(mapping)), 4265);
    report.row(
        "Italian units",
        distinctUnits(mapping.lexicon("it").map(InducedLexicon::entries).orElse(List.of())),
        6429);
    report.row(
        "Hidden words: proposed frames that are theirs, of " + all.goldCount(), all.precision());
    report.row("Hidden words: likeliest frame is theirs, of " + best.goldCount(), best.precision());
    return report;
  }

  private static long distinctUnits(List<InducedLexicon.Entry> entries) {
    return entries.stream()
        .map(entry -> entry.frame() + " " + LexicalUnit.name(entry.lemma(), entry.synset().pos()))
        .distinct()
        .count();
  }

  private static Report tokens(Mapping mapping, Path file) {
    Tally tally = new Tally();
    TextFiles.forEachRow(
        file,
        9,
        row ->
            WordNet.sense(StringUtils.substringBefore(row[7], ' '))
                .ifPresent(
                    sense ->
                        tally.add(
                            new SenseFrames(mapping)
                                .label(new Span(0, 1), sense.synset(), sense.lemma(), true)
                                .map(FrameLabel::frame)
                                .orElse(null),
                            Set.of(row[5]))));
    Report report =
        new Report(
            "Frames from gold senses, " + tally.goldCount() + " tokens", "System", "P", "R", "F1");
    report.row("Framesense", tally);
    return report;
  }
}
