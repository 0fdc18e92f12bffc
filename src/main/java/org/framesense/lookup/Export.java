package org.framesense.lookup;

import java.util.List;
import java.util.stream.Stream;
import org.framesense.mapnet.InducedLexicon;
import org.framesense.mapnet.Pair;
import org.framesense.preference.Preferences;

/** A format in which the resources can be taken away. */
public interface Export {
  void mapping(List<Pair> pairs);

  void lexicon(List<InducedLexicon.Entry> entries, String language);

  void preferences(Stream<Preferences.Entry> entries);
}
