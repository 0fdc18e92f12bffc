package org.framesense.link;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.framesense.store.Counts;
import org.framesense.store.DiskSort;
import org.framesense.store.Scratch;
import org.framesense.store.TextFiles;
import org.framesense.store.Workbench;
import org.framesense.store.XmlCursor;

/**
 * Counts MediaWiki XML dumps into the two tables of {@link LinkCorpus}, in memory that does not
 * grow with them.
 */
final class DumpCounter {
  /**
   * How often words go unlinked is counted in this many articles, and in a falling share of the
   * rest.
   */
  private static final int SAMPLE = 100_000;

  private static final int LONGEST_SURFACE = 6;
  private static final int FILTER_BITS = 1 << 28;

  /** Rows about a page sort before the links to it. */
  private static final String PAGE = "0";

  private static final String LINK = "1";

  private final Scratch scratch;
  private final DiskSort byTarget;
  private final DiskSort redirects;
  private final DiskSort bySurface;
  private final Path sample;

  /** A bit for the hash of each anchor; a false hit costs only a row that is dropped later. */
  private final BitSet anchors = new BitSet();

  private long articles;

  DumpCounter(Scratch scratch) {
    this.scratch = scratch;
    byTarget = new DiskSort(scratch);
    redirects = new DiskSort(scratch);
    bySurface = new DiskSort(scratch);
    sample = scratch.newFile();
  }

  void read(Path dump, Workbench bench) throws IOException {
    try (Reader in = TextFiles.open(dump);
        Writer sampled =
            Files.newBufferedWriter(sample, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
      for (XmlCursor xml = new XmlCursor(dump, in); xml.next(); ) {
        if (xml.is("page") && page(xml, sampled) && articles % SAMPLE == 0) {
          bench.progress("%d articles", articles);
        }
      }
    }
  }

  /** Returns whether it was an article. */
  private boolean page(XmlCursor xml, Writer sampled) throws IOException {
    Map<String, String> fields = new HashMap<>();
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      if (xml.is("title") || xml.is("ns") || xml.is("text")) {
        fields.put(xml.name(), xml.text());
      } else if (xml.is("redirect")) {
        fields.put("redirect", requireNonNullElse(xml.optional("title"), ""));
      }
    }
    String title = Titles.canonical(fields.getOrDefault("title", ""));
    String markup = fields.getOrDefault("text", "");
    if (!fields.getOrDefault("ns", "0").strip().equals("0") || title.isEmpty()) {
      return false;
    }
    if (fields.containsKey("redirect") || Wikitext.isDisambiguation(title, markup)) {
      // A disambiguation page is a redirect to nowhere.
      String target = Titles.canonical(fields.getOrDefault("redirect", ""));
      byTarget.add(title, PAGE, target);
      redirects.add(title, target);
      return false;
    }
    Wikitext text = Wikitext.parse(markup);
    text.links()
        .forEach(link -> byTarget.add(link.title(), LINK, link.anchor(), link.inProse() ? 1 : 0));
    if (Titles.hash(title) % ++articles < SAMPLE) {
      sampled
          .append(Titles.key(text.prose()))
          .append(
              text.links().stream()
                  .filter(Wikitext.Link::inProse)
                  .map(link -> "\t" + Titles.key(link.anchor()))
                  .collect(joining()))
          .append('\n');
    }
    return true;
  }

  long articles() {
    return articles;
  }

  void write(Path folder) throws IOException {
    DiskSort again = followRedirects(byTarget);
    redirects.forEachGroup((title, rows) -> again.add(title, PAGE, rows.next()[1]));
    DiskSort resolved = followRedirects(again);
    try (Writer out = Files.newBufferedWriter(folder.resolve(LinkCorpus.ANCHORS))) {
      resolved.forEachGroup((title, rows) -> writeAnchors(title, rows, out));
    }
    TextFiles.forEachRow(sample, 1, this::countSurfaces);
    try (Writer out = Files.newBufferedWriter(folder.resolve(LinkCorpus.SURFACES))) {
      bySurface.forEachGroup(
          (surface, rows) -> {
            Counts<String> kinds = new Counts<>();
            rows.forEachRemaining(row -> kinds.add(row[1]));
            // An anchor that the sample never links is still linked somewhere.
            int unseen = kinds.get("linked") == 0 ? 1 : 0;
            if (kinds.get("anchor") > 0) {
              out.write(
                  surface
                      + "\t"
                      + (kinds.get("linked") + unseen)
                      + "\t"
                      + Math.max(kinds.get("linked"), kinds.get("contained") + unseen)
                      + "\n");
            }
          });
    }
  }

  private DiskSort followRedirects(DiskSort links) throws IOException {
    DiskSort followed = new DiskSort(scratch);
    links.forEachGroup(
        (title, rows) -> {
          String target = title;
          while (rows.hasNext()) {
            String[] row = rows.next();
            if (row[1].equals(PAGE)) {
              target = row[2];
            } else if (!target.isEmpty()) {
              followed.add(target, LINK, row[2], row[3]);
            }
          }
        });
    return followed;
  }

  private void writeAnchors(String title, Iterator<String[]> rows, Writer out) throws IOException {
    Counts<String> all = new Counts<>();
    Counts<String> inProse = new Counts<>();
    rows.forEachRemaining(
        row -> {
          all.add(row[2]);
          inProse.add(row[2], Integer.parseInt(row[3]));
        });
    for (String anchor : all.ranked()) {
      out.write(anchor + "\t" + title + "\t" + inProse.get(anchor) + "\t" + all.get(anchor) + "\n");
      if (!Titles.key(anchor).isEmpty()) {
        anchors.set(bit(Titles.key(anchor)));
        bySurface.add(Titles.key(anchor), "anchor");
      }
    }
  }

  private void countSurfaces(String[] article) {
    Arrays.stream(article).skip(1).distinct().forEach(anchor -> bySurface.add(anchor, "linked"));
    String[] words = StringUtils.split(article[0]);
    Set<String> contained = new HashSet<>();
    for (int from = 0; from < words.length; from++) {
      String surface = "";
      for (int to = from; to < Math.min(words.length, from + LONGEST_SURFACE); to++) {
        surface = to == from ? words[to] : surface + " " + words[to];
        if (anchors.get(bit(surface)) && contained.add(surface)) {
          bySurface.add(surface, "contained");
        }
      }
    }
  }

  private static int bit(String key) {
    return (int) (Titles.hash(key) % FILTER_BITS);
  }
}
