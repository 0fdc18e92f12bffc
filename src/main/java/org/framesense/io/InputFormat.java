package org.framesense.io;

import java.util.EnumSet;
import java.util.Locale;

/** The formats that can be read. docs/formats.md describes each. */
public enum InputFormat {
  TEXT,
  LINES,
  TOKENS,
  CONLLU,
  CSV,
  JSONL,
  XMI,
  LEMMA_TAGS,
  SEMAFOR_JSON,
  SEMAFOR_XML,
  FRAME_ELEMENTS,
  OPEN_SESAME,
  SALSA,
  FRAMENET,
  SEMCOR,
  MULTISEMCOR_JSON,
  MULTISEMCOR_XML,
  NTUMC;

  /** Whether each row is a document. */
  boolean hasRows() {
    return this == CSV || this == JSONL;
  }

  /** Whether it holds frames with roles. */
  boolean isParserOutput() {
    return EnumSet.range(SEMAFOR_JSON, FRAMENET).contains(this);
  }

  boolean hasSenses() {
    return EnumSet.range(SEMCOR, NTUMC).contains(this);
  }

  /** Whether the real words are in a second file. */
  boolean takesSentences() {
    return this == FRAME_ELEMENTS || this == OPEN_SESAME;
  }

  /** As the command line writes it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
