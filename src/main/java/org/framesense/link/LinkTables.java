package org.framesense.link;

import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.framesense.store.IntLists;
import org.framesense.store.ModelFile;
import org.framesense.store.Models;
import org.framesense.store.Search;
import org.framesense.store.StringTable;
import org.framesense.wordnet.Synset;

/** Looks up pages and anchors in a model, without copying it to the heap. */
public final class LinkTables {
  /** A rare page is one long: the high bits of its title's hash above its class. */
  static final long CLASS_MASK = (1 << 17) - 1;

  /** How often an anchor led to a page, written in lower case and capitalised. */
  record Target(Page page, int lower, int capitalised) {
    Target plus(Target other) {
      return new Target(page, lower + other.lower, capitalised + other.capitalised);
    }
  }

  /**
   * The pages that an anchor leads to.
   *
   * @param linkProbability the share of the articles with these words that link them; 0 if unknown
   */
  record Anchor(float linkProbability, List<Target> targets) {
    static final Anchor UNKNOWN = new Anchor(0, List.of());
  }

  private final StringTable titles;
  private final LongBuffer pages;
  private final LongBuffer rarePages;
  private final LongBuffer anchorHashes;
  private final IntLists anchors;
  private final IntBuffer pageBySynset;

  LinkTables(ModelFile model) {
    titles = model.strings("titles");
    pages = model.bytes("pages").asLongBuffer();
    rarePages = model.bytes("rarePages").asLongBuffer();
    anchorHashes = model.bytes("anchorHashes").asLongBuffer();
    anchors = model.intLists("anchors");
    pageBySynset = model.ints("pageBySynset");
  }

  /** Those of the shipped model, without its network. */
  public static LinkTables shipped() {
    return Models.load(Linker.NAME, null, LinkTables.class, LinkTables::new);
  }

  /** All pages that are aligned with the synset, the most linked first. */
  public List<Page> pagesOf(Synset synset) {
    return IntStream.range(0, titles.size())
        .filter(i -> Page.isAligned(pages.get(i), synset))
        .mapToObj(this::page)
        .sorted(Comparator.comparingInt(page -> -page.links()))
        .toList();
  }

  LongBuffer rarePages() {
    return rarePages.duplicate();
  }

  /** Each anchor with the hash of its key. */
  void forEachAnchor(BiConsumer<Long, Anchor> consumer) {
    IntStream.range(0, anchors.size())
        .forEach(i -> consumer.accept(anchorHashes.get(i), anchor(i)));
  }

  /** All pages but the rare ones, of whose titles only a hash is kept. */
  public Stream<Page> pages() {
    return IntStream.range(0, titles.size()).mapToObj(this::page);
  }

  public Optional<Page> page(String title) {
    int index = titles.find(title);
    if (index >= 0) {
      return Optional.of(page(index));
    }
    long hash = Titles.hash(title) & ~CLASS_MASK;
    int rare = firstNotBelow(rarePages, hash);
    if (rare == rarePages.limit() || (rarePages.get(rare) & ~CLASS_MASK) != hash) {
      return Optional.empty();
    }
    int synset = (int) (rarePages.get(rare) & CLASS_MASK);
    return Optional.of(Page.of(title, synset == 0 ? null : new Synset(synset - 1), false, -1));
  }

  /** The most linked of the pages aligned with the synset. */
  public Optional<Page> page(Synset synset) {
    int index = pageBySynset.get(synset.index()) - 1;
    return index < 0 ? Optional.empty() : Optional.of(page(index));
  }

  private Page page(int index) {
    return Page.unpacked(titles.get(index), pages.get(index));
  }

  /** The pages that these words link to most often, as an anchor. */
  public List<Page> pagesOfAnchor(String text) {
    return anchor(text).targets().stream().map(Target::page).toList();
  }

  Anchor anchor(String text) {
    long hash = Titles.hash(Titles.key(text));
    int index = firstNotBelow(anchorHashes, hash);
    if (index == anchorHashes.limit() || anchorHashes.get(index) != hash) {
      return Anchor.UNKNOWN;
    }
    return anchor(index);
  }

  private Anchor anchor(int index) {
    int[] entry = anchors.get(index);
    return new Anchor(
        Float.intBitsToFloat(entry[0]),
        IntStream.range(0, entry.length / 2)
            .mapToObj(
                i ->
                    new Target(
                        page(entry[2 * i + 1]), entry[2 * i + 2] >>> 16, entry[2 * i + 2] & 0xffff))
            .toList());
  }

  private static int firstNotBelow(LongBuffer sorted, long value) {
    return Search.first(sorted.limit(), index -> sorted.get(index) >= value);
  }
}
