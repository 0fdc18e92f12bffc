package org.framesense.sense;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.framesense.format.DocumentBuilder;
import org.framesense.store.TextFiles;
import org.framesense.store.XmlCursor;
import org.framesense.text.Document;
import org.framesense.text.SenseLabel;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetSense;

/**
 * A test set in the format of Raganato et al. (2017). An instance with several right senses has a
 * label for each.
 */
final class AllWordsSet {
  private AllWordsSet() {}

  static Document read(Path folder) {
    String name = String.valueOf(folder.getFileName());
    Map<String, List<WordNetSense>> keys = new HashMap<>();
    TextFiles.forEachRow(
        folder.resolve(name + ".gold.key.txt"),
        1,
        row -> {
          List<String> fields = List.of(StringUtils.split(row[0]));
          keys.put(
              fields.get(0),
              fields.stream()
                  .skip(1)
                  .map(
                      key ->
                          WordNet.sense(key)
                              .orElseThrow(
                                  () -> new IllegalArgumentException("unknown sense " + key)))
                  .toList());
        });
    DocumentBuilder document = new DocumentBuilder();
    for (XmlCursor xml = XmlCursor.open(folder.resolve(name + ".data.xml")); xml.next(); ) {
      if (xml.is("sentence")) {
        List<SenseLabel> labels = new ArrayList<>();
        for (int depth = xml.depth(); xml.nextWithin(depth); ) {
          List<WordNetSense> senses = keys.getOrDefault(xml.optional("id"), List.of());
          String lemma = xml.attribute("lemma");
          Tag tag = Tag.of(xml.attribute("pos"));
          Span span = document.addWords(xml.text(), lemma, tag);
          senses.forEach(sense -> labels.add(new SenseLabel(span, sense, null)));
        }
        document.endSentence(sentence -> sentence.withSenses(labels));
      }
    }
    return document.build(name);
  }
}
