package org.framesense.text;

import java.util.List;
import java.util.stream.Stream;

/**
 * A text with as much of its analysis as its source gave: possibly no sentences at all. A parallel
 * text is a list of documents, one for each language.
 *
 * @param language its two-letter code; empty when the source does not say
 * @param fields the other fields of the row that it came from, as a JSON object; or empty
 */
public record Document(
    String id,
    String text,
    List<Sentence> sentences,
    String language,
    String fields,
    List<Alignment> alignments) {
  public Document(String id, String text, List<Sentence> sentences) {
    this(id, text, sentences, "", "", List.of());
  }

  public Document withId(String newId) {
    return new Document(newId, text, sentences, language, fields, alignments);
  }

  public Document withSentences(List<Sentence> newSentences) {
    return new Document(id, text, newSentences, language, fields, alignments);
  }

  public Document withLanguage(String newLanguage) {
    return new Document(id, text, sentences, newLanguage, fields, alignments);
  }

  public Document withFields(String newFields) {
    return new Document(id, text, sentences, language, newFields, alignments);
  }

  public Document withAlignments(List<Alignment> newAlignments) {
    return new Document(id, text, sentences, language, fields, newAlignments);
  }

  public Stream<FrameLabel> frames() {
    return sentences.stream().flatMap(sentence -> sentence.frames().stream());
  }
}
