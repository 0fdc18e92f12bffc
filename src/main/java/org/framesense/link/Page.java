package org.framesense.link;

import org.framesense.text.LinkLabel;
import org.framesense.text.Span;
import org.framesense.wordnet.Synset;
import org.jspecify.annotations.Nullable;

/**
 * What the model knows of a page.
 *
 * @param links how many links lead to it
 * @param nameShare the share of those whose anchor is capitalised
 * @param aligned whether the synset means what the page does, rather than being its class
 * @param vector its row among the topic vectors, or -1
 */
public record Page(
    String title,
    int links,
    float nameShare,
    @Nullable Synset synset,
    boolean aligned,
    int vector) {
  public LinkLabel label(Span span, double score) {
    return new LinkLabel(
        span, title, synset, synset == null ? null : aligned ? "aligned" : "class", score);
  }

  /** A page that nothing links to. */
  static Page of(String title, @Nullable Synset synset, boolean aligned, int vector) {
    return new Page(title, 0, 1, synset, aligned, vector);
  }

  /** From the high bits down: vector 22, synset 17, aligned 1, name share 4, links 20. */
  long packed() {
    return (long) (vector + 1) << 42
        | (long) (synset == null ? 0 : synset.index() + 1) << 25
        | (aligned ? 1L : 0) << 24
        | (long) Math.round(15 * nameShare) << 20
        | Math.min(links, 0xfffff);
  }

  static boolean isAligned(long bits, Synset synset) {
    return ((bits >>> 24) & 0x3ffff) == ((synset.index() + 1L) << 1 | 1);
  }

  static Page unpacked(String title, long bits) {
    int synset = (int) (bits >>> 25) & 0x1ffff;
    return new Page(
        title,
        (int) bits & 0xfffff,
        ((bits >>> 20) & 15) / 15f,
        synset == 0 ? null : new Synset(synset - 1),
        ((bits >>> 24) & 1) == 1,
        (int) (bits >>> 42) - 1);
  }
}
