package org.framesense.link;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.framesense.format.DocumentBuilder;
import org.framesense.neural.EncodingCache;
import org.framesense.neural.Encodings;
import org.framesense.store.InputException;
import org.framesense.store.Json;
import org.framesense.store.Report;
import org.framesense.store.Source;
import org.framesense.store.Tally;
import org.framesense.store.TextFiles;
import org.framesense.store.Workbench;
import org.framesense.store.XmlCursor;
import org.framesense.text.LinkLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetSense;

/** Scores the {@link Linker} on three public test sets, and its pages' synsets against BabelNet. */
public final class LinkEvaluator {
  private LinkEvaluator() {}

  public static List<Report> evaluate(Linker linker, Workbench bench) {
    Path folder = bench.data().require(Source.LINK_TESTS);
    Map<String, String> redirects = BabelNetExport.redirects(bench.data().require(Source.BABELNET));
    Report report =
        new Report(
            "Links. With gold mentions: right. From raw text: on the marked mentions.\nThe sets' titles are old, so a title counts as the page that BabelNet's list redirects it to",
            "Test set",
            "Mentions",
            "Framesense",
            "Without redirects",
            "Commonest target",
            "Raw text P",
            "R");
    try (EncodingCache encodings = EncodingCache.temporary()) {
      score(
          report,
          "AQUAINT",
          jsonLines(folder.resolve("aquaint.jsonl"), encodings),
          linker,
          encodings,
          redirects);
      score(
          report,
          "MSNBC",
          jsonLines(folder.resolve("msnbc.jsonl"), encodings),
          linker,
          encodings,
          redirects);
      score(
          report,
          "SemEval-2013",
          semEval(folder.resolve("semeval2013-task12"), encodings),
          linker,
          encodings,
          redirects);
    }
    return List.of(report, alignment(linker.tables(), bench.data().require(Source.BABELNET)));
  }

  private record TestDocument(List<Sentence> sentences, int mentions) {}

  private static void score(
      Report report,
      String name,
      List<TestDocument> documents,
      Linker linker,
      Encodings encodings,
      Map<String, String> redirects) {
    Tally given = new Tally();
    Tally literal = new Tally();
    Tally commonest = new Tally();
    Tally raw = new Tally();
    for (TestDocument document : documents) {
      List<Sentence> gold = document.sentences();
      List<Sentence> chosen = linker.disambiguate(gold, encodings);
      compare(given, redirects, document, chosen);
      compare(literal, Map.of(), document, chosen);
      compare(raw, redirects, document, linker.link(gold, encodings));
      compare(
          commonest,
          redirects,
          document,
          gold.stream()
              .map(
                  sentence ->
                      sentence.withLinks(
                          sentence.links().stream()
                              .flatMap(
                                  link -> {
                                    Spot spot =
                                        Spot.of(
                                            sentence, sentence.range(link.span()), linker.tables());
                                    return spot
                                        .commonest()
                                        .map(page -> page.label(spot.span(), 1))
                                        .stream();
                                  })
                              .toList()))
              .toList());
    }
    report.row(
        name,
        given.goldCount(),
        given.recall(),
        literal.recall(),
        commonest.recall(),
        raw.precision(),
        raw.recall());
  }

  /** Titles are compared without regard to case, as one of the sets has none. */
  private static void compare(
      Tally tally, Map<String, String> redirects, TestDocument document, List<Sentence> found) {
    Function<LinkLabel, String> page =
        link ->
            redirects.getOrDefault(
                link.title().toLowerCase(Locale.ROOT), link.title().toLowerCase(Locale.ROOT));
    tally.add(0, 0, document.mentions());
    for (int i = 0; i < found.size(); i++) {
      Sentence gold = document.sentences().get(i);
      for (LinkLabel link : found.get(i).links().stream().distinct().toList()) {
        List<LinkLabel> marked =
            gold.links().stream()
                .filter(other -> gold.range(other.span()).equals(gold.range(link.span())))
                .toList();
        tally.add(
            marked.stream().anyMatch(other -> page.apply(other).equals(page.apply(link))) ? 1 : 0,
            marked.isEmpty() ? 0 : 1,
            0);
      }
    }
  }

  private static List<TestDocument> jsonLines(Path file, Encodings encodings) {
    try (MappingIterator<JsonNode> documents =
        Json.MAPPER.readerFor(JsonNode.class).readValues(TextFiles.read(file))) {
      return documents.readAll().stream()
          .map(
              document -> {
                String text = document.path("text").asText();
                List<LinkLabel> links =
                    document
                        .path("links")
                        .valueStream()
                        .map(
                            link ->
                                gold(
                                    new Span(
                                        text.offsetByCodePoints(0, link.path("begin").asInt()),
                                        text.offsetByCodePoints(0, link.path("end").asInt())),
                                    link.path("title").asText()))
                        .toList();
                return new TestDocument(LinkExamples.analyse(text, links, encodings), links.size());
              })
          .toList();
    } catch (IOException e) {
      throw new InputException(file, e);
    }
  }

  private static List<TestDocument> semEval(Path folder, Encodings encodings) {
    Map<String, List<String>> keys = new HashMap<>();
    TextFiles.forEachRow(
        folder.resolve("wikipedia.en.key"),
        1,
        row -> {
          List<String> fields = List.of(StringUtils.split(row[0]));
          keys.put(fields.get(1), fields.subList(2, fields.size()));
        });
    List<TestDocument> documents = new ArrayList<>();
    for (XmlCursor xml = XmlCursor.open(folder.resolve("multilingual-all-words.en.xml"));
        xml.next(); ) {
      if (xml.is("text")) {
        DocumentBuilder document = new DocumentBuilder();
        for (int text = xml.depth(); xml.nextWithin(text); ) {
          List<LinkLabel> links = new ArrayList<>();
          for (int sentence = xml.depth(); xml.nextWithin(sentence); ) {
            List<String> titles = keys.getOrDefault(xml.optional("id"), List.of());
            Span span = document.addWords(xml.text(), "", Tag.NONE);
            titles.forEach(title -> links.add(gold(span, title)));
          }
          document.endSentence(
              sentence -> LinkExamples.withSenses(sentence, encodings).withLinks(links));
        }
        List<Sentence> sentences = document.build("").sentences();
        documents.add(
            new TestDocument(
                sentences,
                (int)
                    sentences.stream()
                        .flatMap(sentence -> sentence.links().stream())
                        .map(LinkLabel::span)
                        .distinct()
                        .count()));
      }
    }
    return documents;
  }

  private static LinkLabel gold(Span span, String title) {
    return new LinkLabel(span, Titles.canonical(title), null, null, null);
  }

  private static Report alignment(LinkTables tables, Path babelNet) {
    Map<String, Set<Synset>> reference = new HashMap<>();
    BabelNetExport.read(
        babelNet,
        false,
        (title, synset) -> reference.computeIfAbsent(title, unused -> new HashSet<>()).add(synset));
    Tally agreement = new Tally();
    Tally firstSense = new Tally();
    tables
        .pages()
        .filter(page -> page.aligned() && reference.containsKey(page.title()))
        .forEach(
            page -> {
              Set<Synset> right = requireNonNull(reference.get(page.title()));
              agreement.add(page.synset(), right);
              firstSense.add(
                  WordNet.senses(Titles.bare(page.title()).toLowerCase(Locale.ROOT), Pos.NOUN)
                      .stream()
                      .findFirst()
                      .map(WordNetSense::synset)
                      .orElse(null),
                  right);
            });
    Report report =
        new Report(
            "Pages and synsets", "System", "Aligned", "Also in BabelNet", "Agree", "With a class");
    report.row(
        "Framesense",
        tables.pages().filter(Page::aligned).count(),
        agreement.goldCount(),
        agreement.recall(),
        tables.pages().filter(page -> !page.aligned() && page.synset() != null).count());
    report.row("First sense of the title", "", "", firstSense.recall());
    return report;
  }
}
