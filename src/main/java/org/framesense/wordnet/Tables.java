package org.framesense.wordnet;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.framesense.store.IntLists;
import org.framesense.store.ModelFile;
import org.framesense.store.StringTable;

/** The sections that {@link WordNetCompiler} writes. */
final class Tables {
  static final int INDEX_BITS = 24;
  static final int OFFSET_BITS = 28;

  static final ModelFile FILE = ModelFile.open(ModelFile.shipped("wordnet"), "wordnet");

  /** By synset, ascending: the part of speech above the offset. */
  static final IntBuffer IDS = FILE.ints("ids");

  static final ByteBuffer LEXICOGRAPHER_FILES = FILE.bytes("lexicographerFiles");
  static final StringTable GLOSSES = FILE.strings("glosses");
  static final IntLists MEMBERS = FILE.intLists("members");
  static final IntLists VERB_FRAMES = FILE.intLists("verbFrames");

  /** By synset: the relation's code above the target. */
  static final IntLists RELATIONS = FILE.intLists("relations");

  static final StringTable LEMMAS = FILE.strings("lemmas");

  /** By lemma: its senses, by part of speech and rank. */
  static final IntLists SENSES = FILE.intLists("senses");

  static final IntBuffer SYNSETS = FILE.ints("synsets");
  static final IntBuffer TAG_COUNTS = FILE.ints("tagCounts");
  static final StringTable SPELLINGS = FILE.strings("spellings");
  static final StringTable KEY_ENDINGS = FILE.strings("keyEndings");

  /** A part of speech's letter followed by a form; its bases are joined by commas. */
  static final StringTable IRREGULAR_FORMS = FILE.strings("irregularForms");

  static final StringTable IRREGULAR_BASES = FILE.strings("irregularBases");

  private Tables() {}
}
