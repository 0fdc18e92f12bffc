package org.framesense.sense;

import java.nio.IntBuffer;
import java.util.List;
import org.framesense.store.ModelFile;
import org.framesense.store.ModelWriter;
import org.framesense.store.StringTable;
import org.framesense.wordnet.NameClass;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;

/** Which row of the model's table of vectors serves each answer. */
final class SenseRows {
  /**
   * The first rows stand for the synsets of each lexicographer file that have no row themselves.
   */
  static final int LEXICOGRAPHER_FILES = 45;

  /** Then come the name classes, a name of no class, and "no sense" for a rare multiword. */
  static final int OTHER_NAME = LEXICOGRAPHER_FILES + NameClass.values().length;

  static final int NO_SENSE = OTHER_NAME + 1;

  private final IntBuffer bySynset;
  private final StringTable optionalLemmas;

  SenseRows(ModelFile model) {
    bySynset = model.ints("synsetRows");
    optionalLemmas = model.strings("optionalLemmas");
  }

  /** The rows go on with "no sense" for each of the sorted lemmas, and end with the synsets. */
  static void write(ModelWriter out, List<String> optionalLemmas, List<Synset> synsets) {
    int[] rows = WordNet.synsets().mapToInt(Synset::lexicographerFile).toArray();
    for (int i = 0; i < synsets.size(); i++) {
      rows[synsets.get(i).index()] = NO_SENSE + 1 + optionalLemmas.size() + i;
    }
    out.ints("synsetRows", rows);
    out.strings("optionalLemmas", optionalLemmas);
  }

  int of(Synset synset) {
    return bySynset.get(synset.index());
  }

  int noSense(String lemma) {
    return NO_SENSE + 1 + optionalLemmas.find(lemma);
  }
}
