package org.framesense.sense;

import static java.util.stream.Collectors.groupingBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.framesense.neural.EncodingCache;
import org.framesense.neural.Encodings;
import org.framesense.neural.Vectors;
import org.framesense.store.Report;
import org.framesense.store.Source;
import org.framesense.store.Tally;
import org.framesense.store.Workbench;
import org.framesense.text.Document;
import org.framesense.text.PosTagger;
import org.framesense.text.SenseLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetSense;

/** Scores the {@link SenseTagger} on the standard all-words test set. */
public final class SenseEvaluator {
  private SenseEvaluator() {}

  public static Report evaluate(SenseTagger tagger, Workbench bench) {
    Document test = AllWordsSet.read(bench.data().require(Source.ALL_WORDS));
    try (EncodingCache encodings = EncodingCache.temporary()) {
      Tally model = new Tally();
      Tally firstSense = new Tally();
      for (Sentence gold : test.sentences()) {
        Sentence sentence = PosTagger.load(null).tag(gold, encodings);
        instances(gold)
            .forEach(
                (span, right) -> {
                  List<WordNetSense> senses =
                      WordNet.senses(right.get(0).lemma(), right.get(0).synset().pos());
                  model.add(
                      senses.get(
                          Vectors.argmax(
                              tagger.probabilities(
                                  sentence,
                                  encodings.encode(sentence.words()),
                                  sentence.range(span),
                                  senses))),
                      right);
                  firstSense.add(senses.get(0), right);
                });
      }
      Report report =
          new Report(
              "Senses, Raganato ALL, " + model.goldCount() + " instances",
              "System",
              "P",
              "R",
              "F1");
      report.row("Framesense, gold lemmas and tags", model);
      report.row("First sense, gold lemmas and tags", firstSense);
      report.row("Framesense, tokens alone", fromTokens(tagger, List.of(test), encodings));
      report.row("LMMS (published)", "", "", "75.4");
      return report;
    }
  }

  /** An instance is right when a label with the same span has one of its synsets. */
  static Tally fromTokens(SenseTagger tagger, List<Document> texts, Encodings encodings) {
    Tally tally = new Tally();
    texts.stream()
        .flatMap(text -> text.sentences().stream())
        .forEach(
            gold -> {
              Map<Span, Synset> found = new HashMap<>();
              tagger
                  .tag(PosTagger.load(null).retag(gold, encodings), encodings.encode(gold.words()))
                  .forEach(label -> found.put(label.span(), label.synset()));
              instances(gold)
                  .forEach(
                      (span, right) ->
                          tally.add(
                              found.get(span), right.stream().map(WordNetSense::synset).toList()));
            });
    return tally;
  }

  private static Map<Span, List<WordNetSense>> instances(Sentence sentence) {
    return sentence.senses().stream()
        .collect(
            groupingBy(
                SenseLabel::span, Collectors.mapping(SenseLabel::sense, Collectors.toList())));
  }
}
