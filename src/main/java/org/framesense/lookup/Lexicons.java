package org.framesense.lookup;

import java.nio.file.Path;
import java.util.List;
import org.framesense.mapnet.ForeignWordnet;
import org.framesense.mapnet.InducedLexicon;
import org.framesense.mapnet.Mapping;
import org.framesense.store.DataFolders;
import org.framesense.text.Languages;
import org.jspecify.annotations.Nullable;

/**
 * The frame lexicon of any language: from the mapping's own file if it has it, else from a wordnet
 * in the data folder.
 */
public record Lexicons(Mapping mapping, DataFolders data) {
  /** For English, only the units that FrameNet lacks. */
  public List<InducedLexicon.Entry> of(String language, @Nullable Path wordnet) {
    String code = Languages.code(language);
    if (wordnet != null) {
      return InducedLexicon.entries(mapping, ForeignWordnet.read(wordnet, data));
    }
    return code.equals("en")
        ? InducedLexicon.newEnglishUnits(mapping)
        : mapping
            .lexicon(code)
            .map(InducedLexicon::entries)
            .orElseGet(() -> InducedLexicon.entries(mapping, ForeignWordnet.of(language, data)));
  }
}
