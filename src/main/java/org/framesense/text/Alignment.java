package org.framesense.text;

/** Ties a sentence or a word to its translation in the document of another language. */
public record Alignment(boolean ofSentence, Span span, String language, Span other) {
  public String kind() {
    return ofSentence ? "sentence" : "word";
  }
}
