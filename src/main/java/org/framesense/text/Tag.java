package org.framesense.text;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.framesense.neural.Vectors;
import org.framesense.wordnet.Pos;
import org.jspecify.annotations.Nullable;

/** The Universal Dependencies parts of speech, and {@link #NONE} for a token not tagged yet. */
public enum Tag {
  NOUN("NN NNS"),
  PROPN("NNP NNPS NP NPS"),
  VERB("VB VBD VBG VBN VBP VBZ VV VVD VVG VVN VVP VVZ VH VHD VHG VHN VHP VHZ"),
  AUX("MD"),
  ADJ("JJ JJR JJS AFX"),
  ADV("RB RBR RBS WRB"),
  ADP("IN RP"),
  SCONJ("IN/THAT"),
  CCONJ("CC CONJ"),
  DET("DT PDT WDT"),
  PRON("PRP PRP$ PP PP$ WP WP$ EX"),
  NUM("CD"),
  PART("TO POS PRT"),
  INTJ("UH"),
  SYM("$ #"),
  PUNCT(". , : ; ( ) `` '' \" -LRB- -RRB- HYPH NFP SENT PUNC"),
  X("FW LS"),
  NONE("");

  private static final Map<String, Tag> BY_LABEL = new HashMap<>();

  static {
    for (Tag tag : values()) {
      BY_LABEL.put(tag.name(), tag);
      Arrays.stream(tag.otherLabels.split(" ")).forEach(label -> BY_LABEL.put(label, tag));
    }
  }

  private final String otherLabels;

  Tag(String otherLabels) {
    this.otherLabels = otherLabels;
  }

  /** The tag for a Universal or Penn label in any letter case; {@link #NONE} for any other. */
  public static Tag of(@Nullable String label) {
    return label == null ? NONE : BY_LABEL.getOrDefault(label.toUpperCase(Locale.ROOT), NONE);
  }

  public static Tag of(Pos pos) {
    return switch (pos) {
      case NOUN -> NOUN;
      case VERB -> VERB;
      case ADJECTIVE -> ADJ;
      case ADVERB -> ADV;
    };
  }

  /** WordNet's part of speech, for the tags of content words. */
  public @Nullable Pos pos() {
    return switch (this) {
      case NOUN, PROPN -> Pos.NOUN;
      case VERB -> Pos.VERB;
      case ADJ -> Pos.ADJECTIVE;
      case ADV -> Pos.ADVERB;
      default -> null;
    };
  }

  public boolean isNoun() {
    return this == NOUN || this == PROPN;
  }

  public boolean isVerb() {
    return this == VERB || this == AUX;
  }

  /** The tag's place in the networks' inputs and outputs: add new tags at the end, and retrain. */
  @SuppressWarnings("EnumOrdinal")
  public int index() {
    return ordinal();
  }

  public float[] oneHot() {
    return Vectors.oneHot(index(), NONE.index() + 1);
  }
}
