package org.framesense.lookup;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import org.framesense.format.Cells;
import org.framesense.mapnet.InducedLexicon;
import org.framesense.mapnet.Pair;
import org.framesense.preference.Preferences;

/** The resources as tab-separated tables with a header. */
public final class TsvExport implements Export {
  private final PrintWriter out;

  public TsvExport(PrintWriter out) {
    this.out = out;
  }

  @Override
  public void mapping(List<Pair> pairs) {
    out.write(Cells.tsv("frame", "lu", "synset", "score"));
    pairs.forEach(
        pair -> out.write(Cells.tsv(pair.frame(), pair.unit(), pair.synset(), pair.probability())));
  }

  /** The two columns of the 2009 release, without a header, but with the offsets of WordNet 3.0. */
  public void mapNet(List<Pair> pairs) {
    pairs.stream()
        .map(
            pair ->
                Cells.tsv(
                    pair.frame(),
                    pair.synset().pos().letter() + "#" + pair.synset().id().substring(0, 8)))
        .distinct()
        .sorted()
        .forEachOrdered(out::write);
  }

  @Override
  public void lexicon(List<InducedLexicon.Entry> entries, String language) {
    out.write(Cells.tsv("frame", "lemma", "pos", "synset", "score"));
    entries.forEach(
        entry ->
            out.write(
                Cells.tsv(
                    entry.frame(),
                    entry.lemma(),
                    entry.synset().pos().letter(),
                    entry.synset(),
                    entry.score())));
  }

  @Override
  public void preferences(Stream<Preferences.Entry> entries) {
    out.write(Cells.tsv("frame", "role", "synset", "name", "count", "probability", "evidence"));
    entries.forEach(
        entry ->
            entry
                .preferences()
                .forEach(
                    preference ->
                        out.write(
                            Cells.tsv(
                                entry.role().frame(),
                                entry.role().role(),
                                preference.synset(),
                                preference.synset().name(),
                                Cells.decimal(preference.count(), 2),
                                Cells.decimal(preference.probability(), 5),
                                entry.evidence()))));
  }
}
