package org.framesense.link;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.framesense.store.Counts;
import org.framesense.store.TextFiles;
import org.framesense.text.LinkLabel;
import org.framesense.text.Span;

/** The tables counted from Wikipedia, with titles repaired and likely redirects resolved. */
final class LinkCorpus {
  static final String ANCHORS = "anchor-target-counts.tsv";
  static final String SURFACES = "surface-doc-counts.tsv";
  private static final Pattern LINK = Pattern.compile("\\[\\[([^]|]*)(?:\\|([^]]*))?]]");
  private static final int HELD_OUT_EVERY = 20;

  /** A sentence whose links are offsets into it. */
  record Line(String text, List<LinkLabel> links) {}

  /**
   * The linked sentences of one article.
   *
   * @param about its name and categories
   * @param heldOut whether only the ranker learns from it, so that it meets pages as new text does
   */
  record Article(String about, boolean heldOut, List<Line> lines) {}

  private final Path folder;
  private final TitleRepair repair;
  private final Map<String, Counts<String>> anchorsByTitle = new TreeMap<>();
  private final List<Article> articles;
  private final Counts<String> inSentences = new Counts<>();

  /** Takes titles that are known, from elsewhere, to be articles. */
  LinkCorpus(Path folder, Set<String> known) {
    this.folder = folder;
    Set<String> existing = new HashSet<>(known);
    Map<String, Article> byId = new LinkedHashMap<>();
    TextFiles.forEachRow(
        table(folder, "doc-categories.tsv"),
        4,
        row -> {
          existing.add(row[1]);
          byId.put(
              row[0],
              new Article(
                  (row[1].isEmpty() ? row[2] : row[1]) + ": " + row[3].replace("|", ", "),
                  byId.size() % HELD_OUT_EVERY == 0,
                  new ArrayList<>()));
        });
    Set<String> intact = new TreeSet<>(existing);
    Path sentences = table(folder, "linked-sentences.tsv");
    TextFiles.forEachRow(
        sentences,
        2,
        row ->
            LINK.matcher(row[0].startsWith("d:") ? "" : row[1])
                .results()
                .forEach(link -> intact.add(Titles.canonical(link.group(1)))));
    repair = new TitleRepair(new LinkedHashSet<>(intact));

    Map<String, Counts<String>> unresolved = new TreeMap<>();

    TextFiles.forEachRow(
        table(folder, ANCHORS),
        4,
        row ->
            repair
                .title(row[1])
                .ifPresent(
                    title ->
                        unresolved
                            .computeIfAbsent(title, unused -> new Counts<>())
                            .add(repair.text(row[0]), weight(row))));
    Redirects redirects = new Redirects(unresolved, existing);
    Map<String, String> resolved = new HashMap<>();
    unresolved.forEach(
        (title, anchors) -> {
          Counts<String> merged =
              anchorsByTitle.computeIfAbsent(
                  resolved.computeIfAbsent(title, redirects::resolve), unused -> new Counts<>());
          anchors.atLeast(1).forEach(anchor -> merged.add(anchor, anchors.get(anchor)));
        });
    TextFiles.forEachRow(
        sentences,
        2,
        row ->
            Optional.ofNullable(byId.get(row[0]))
                .ifPresent(article -> article.lines().add(line(row[1], resolved))));
    articles = byId.values().stream().filter(article -> !article.lines().isEmpty()).toList();
    articles.stream()
        .flatMap(article -> article.lines().stream())
        .forEach(
            line ->
                line.links()
                    .forEach(
                        link -> inSentences.add(link.span().in(line.text()) + "|" + link.title())));
  }

  static Path table(Path folder, String name) {
    return Files.exists(folder.resolve(name)) ? folder.resolve(name) : folder.resolve(name + ".xz");
  }

  /**
   * How many links each such link in the sentences stands for: they hold only the first few of each
   * anchor and page.
   */
  double linksRepresented(String anchor, String title) {
    return Math.max(
        1,
        (double) anchors(title).get(anchor) / Math.max(1, inSentences.get(anchor + "|" + title)));
  }

  private Line line(String markup, Map<String, String> resolved) {
    StringBuilder text = new StringBuilder();
    List<LinkLabel> links = new ArrayList<>();
    Matcher link = LINK.matcher(markup);
    while (link.find()) {
      String anchor = Objects.requireNonNullElse(link.group(2), link.group(1));
      link.appendReplacement(text, Matcher.quoteReplacement(anchor));
      Span span = new Span(text.length() - anchor.length(), text.length());
      repair
          .title(link.group(1))
          .ifPresent(
              title ->
                  links.add(
                      new LinkLabel(span, resolved.getOrDefault(title, title), null, null, null)));
    }
    return new Line(link.appendTail(text).toString(), links);
  }

  Set<String> titles() {
    return anchorsByTitle.keySet();
  }

  Counts<String> anchors(String title) {
    return anchorsByTitle.getOrDefault(title, new Counts<>());
  }

  /** The share of the page's links whose anchor is capitalised. */
  float nameShare(String title) {
    Counts<String> anchors = anchors(title);
    return (anchors.atLeast(1).filter(Titles::isCapitalised).mapToInt(anchors::get).sum() + 0.5f)
        / (anchors.total() + 1);
  }

  List<Article> articles() {
    return articles;
  }

  void addTo(LinkTablesWriter tables) {
    anchorsByTitle.forEach(
        (title, anchors) ->
            anchors
                .atLeast(1)
                .forEach(anchor -> tables.addLinks(anchor, title, anchors.get(anchor))));
    addSurfaces(folder, tables);
  }

  /** Links in lists and tables count half: they are many, and unlike those in prose. */
  static int weight(String[] anchorRow) {
    return (Integer.parseInt(anchorRow[2]) + Integer.parseInt(anchorRow[3]) + 1) / 2;
  }

  static void addSurfaces(Path folder, LinkTablesWriter tables) {
    TextFiles.forEachRow(
        table(folder, SURFACES),
        3,
        row -> tables.addSurface(row[0], Integer.parseInt(row[1]), Integer.parseInt(row[2])));
  }
}
