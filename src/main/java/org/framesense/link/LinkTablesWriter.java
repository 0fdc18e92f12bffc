package org.framesense.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.LongBuffer;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.framesense.store.DiskSort;
import org.framesense.store.InputException;
import org.framesense.store.ModelWriter;
import org.framesense.store.Scratch;
import org.framesense.store.StringTable;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;

/**
 * Builds the sections of {@link LinkTables} from counts, in memory that does not grow with them.
 */
final class LinkTablesWriter {
  private static final int MOST_TARGETS = 12;
  private static final int LONGEST_ANCHOR = 7;
  private static final double LEAST_SHARE = 0.005;

  private record Row(int page, long lower, long capitalised) {
    long links() {
      return lower + capitalised;
    }
  }

  private final Scratch scratch;
  private final DiskSort byTitle;
  private final DiskSort byAnchor;
  private final DiskSort rare;

  LinkTablesWriter(Scratch scratch) {
    this.scratch = scratch;
    byTitle = new DiskSort(scratch);
    byAnchor = new DiskSort(scratch);
    rare = new DiskSort(scratch);
  }

  /** Takes over the counts of finished tables. */
  void addLinksOf(LinkTables tables) {
    int scale = 1_000_000;
    tables
        .pages()
        .forEach(
            page ->
                byTitle.add(
                    page.title(),
                    "links",
                    page.links() - Math.round(page.links() * page.nameShare()),
                    Math.round(page.links() * page.nameShare())));
    tables.forEachAnchor(
        (hash, anchor) -> {
          byAnchor.add(sortable(hash), "", Math.round(anchor.linkProbability() * scale), scale - 1);
          anchor
              .targets()
              .forEach(
                  target ->
                      byAnchor.add(
                          sortable(hash),
                          target.page().title(),
                          target.lower(),
                          target.capitalised()));
        });
    for (LongBuffer pages = tables.rarePages(); pages.hasRemaining(); ) {
      rare.add(sortable(pages.get()));
    }
  }

  void addLinks(String anchor, String title, int count) {
    boolean capitalised = Titles.isCapitalised(anchor);
    byTitle.add(title, "links", capitalised ? 0 : count, capitalised ? count : 0);
    String key = Titles.key(anchor);
    if (key.chars().anyMatch(Character::isLetter)
        && StringUtils.countMatches(key, ' ') < LONGEST_ANCHOR) {
      byAnchor.add(
          sortable(Titles.hash(key)), title, capitalised ? 0 : count, capitalised ? count : 0);
    }
  }

  void addSurface(String surface, int articlesLinking, int articlesContaining) {
    byAnchor.add(
        sortable(Titles.hash(Titles.key(surface))), "", articlesLinking, articlesContaining);
  }

  /** What is known of a page apart from links. Of two synsets, the lower priority number wins. */
  void addFacts(Page page, int priority) {
    byTitle.add(page.title(), "facts", priority, page.packed());
  }

  void write(ModelWriter out) {
    try {
      writePages(out);
      writeAnchors(out);
    } catch (IOException e) {
      throw new InputException("a temporary file", e);
    }
  }

  private void writePages(ModelWriter out) throws IOException {
    Scratch.Spool titles = scratch.newSpool();
    Scratch.Spool ends = scratch.newSpool();
    Scratch.Spool pages = scratch.newSpool();

    int[] pageBySynset = new int[WordNet.size()];
    int[] linksBySynset = new int[WordNet.size()];
    byTitle.forEachGroup(
        (title, rows) -> {
          Page page = merge(title, rows);
          Synset synset = page.synset();
          if (page.links() < 2 && !page.aligned()) {
            // A rare page is reached only by a name that is its title.
            if (title.contains(" ")
                && title.equals(Titles.bare(title))
                && StringUtils.countMatches(title, ' ') < 4
                && !title.matches("\\d.*|List .*")) {
              rare.add(
                  sortable(
                      (Titles.hash(title) & ~LinkTables.CLASS_MASK)
                          | (synset == null ? 0 : synset.index() + 1)));
            }
            return;
          }
          titles.add(title.getBytes(UTF_8));
          ends.addInt(titles.size());
          pages.addLong(page.packed());
          if (page.aligned() && synset != null && page.links() >= linksBySynset[synset.index()]) {
            linksBySynset[synset.index()] = page.links() + 1;
            pageBySynset[synset.index()] = ends.size() / Integer.BYTES;
          }
        });
    Scratch.Spool rarePages = scratch.newSpool();
    rare.forEachGroup((bits, unused) -> rarePages.addLong(Long.parseLong(bits, 16)));
    titles.finish(out, "titles");
    ends.finish(out, "titles.ends");
    pages.finish(out, "pages");
    rarePages.finish(out, "rarePages");
    out.ints("pageBySynset", pageBySynset);
  }

  private static Page merge(String title, Iterator<String[]> rows) {
    Page typed = Page.of(title, null, false, -1);
    int vector = -1;
    int lower = 0;
    int capitalised = 0;
    while (rows.hasNext()) {
      String[] row = rows.next();
      if (row[1].equals("facts")) {
        Page facts = Page.unpacked(title, Long.parseLong(row[3]));
        typed = typed.synset() == null ? facts : typed;
        vector = Math.max(vector, facts.vector());
      } else {
        lower += Integer.parseInt(row[2]);
        capitalised += Integer.parseInt(row[3]);
      }
    }
    return new Page(
        title,
        lower + capitalised,
        (capitalised + 0.5f) / (lower + capitalised + 1),
        typed.synset(),
        typed.aligned(),
        vector);
  }

  private void writeAnchors(ModelWriter out) throws IOException {
    StringTable titles = out.strings("titles");
    Scratch.Spool hashes = scratch.newSpool();
    Scratch.Spool entries = scratch.newSpool();
    Scratch.Spool ends = scratch.newSpool();
    byAnchor.forEachGroup(
        (hash, rows) -> {
          Map<String, Row> byPage = new TreeMap<>();
          rows.forEachRemaining(
              row ->
                  byPage.merge(
                      row[1],
                      new Row(titles.find(row[1]), Long.parseLong(row[2]), Long.parseLong(row[3])),
                      (a, b) ->
                          new Row(
                              a.page(), a.lower() + b.lower(), a.capitalised() + b.capitalised())));
          Row articles = byPage.remove("");
          long total = byPage.values().stream().mapToLong(Row::links).sum();
          List<Row> kept =
              byPage.values().stream()
                  .filter(row -> row.page() >= 0 && row.links() >= LEAST_SHARE * total)
                  .sorted(Comparator.comparingLong(row -> -row.links()))
                  .limit(MOST_TARGETS)
                  .toList();
          if (kept.isEmpty()) {
            return;
          }
          hashes.addLong(Long.parseLong(hash, 16));
          entries.addInt(
              Float.floatToIntBits(
                  articles == null
                      ? 0
                      : Math.min(1, articles.lower() / (articles.capitalised() + 1f))));
          long divisor = kept.get(0).links() / 0xffff + 1;
          for (Row row : kept) {
            entries.addInt(row.page());
            entries.addInt((int) (((row.lower() / divisor) << 16) | (row.capitalised() / divisor)));
          }
          ends.addInt(entries.size() / Integer.BYTES);
        });
    hashes.finish(out, "anchorHashes");
    entries.finish(out, "anchors");
    ends.finish(out, "anchors.ends");
  }

  private static String sortable(long value) {
    return HexFormat.of().toHexDigits(value);
  }
}
