package org.framesense.link;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.framesense.store.DataFolders;
import org.framesense.store.Source;
import org.framesense.store.TextFiles;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetVersion;

/** Reads the pages that people have linked to synsets. */
final class ManualLinks {
  private static final Pattern EXACT_MATCH =
      Pattern.compile("<[^>]*/(i\\d+)> <[^>]*#exactMatch> <[^>]*/resource/([^>]+)>.*");

  private ManualLinks() {}

  static Map<String, Synset> read(DataFolders data) {
    Path folder = data.require(Source.PAGE_SYNSETS);
    Map<String, Synset> interlingual = WordNetVersion.interlingual(data);
    Map<String, Synset> links = new TreeMap<>();
    // The rows from another source than the wordnet's own editors have no stated licence.
    TextFiles.forEachRow(
        folder.resolve("oewn.tsv"),
        6,
        row ->
            WordNet.synset(row[3])
                .filter(
                    synset ->
                        row[0].equals("oewn") && !row[5].isBlank() && synset.pos() == Pos.NOUN)
                .ifPresent(synset -> links.put(Titles.canonical(row[5]), synset)));
    TextFiles.forEachRow(
        folder.resolve("instances.ttl"),
        1,
        row -> {
          Matcher fact = EXACT_MATCH.matcher(row[0]);
          Synset synset = fact.matches() ? interlingual.get(fact.group(1)) : null;
          if (synset != null) {
            links.putIfAbsent(PageTypes.title(fact.group(2)), synset);
          }
        });
    return links;
  }
}
