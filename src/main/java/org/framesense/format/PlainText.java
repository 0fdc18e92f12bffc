package org.framesense.format;

import java.util.List;
import java.util.function.BiFunction;
import org.framesense.store.TextFiles;
import org.framesense.text.Document;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Token;
import org.framesense.text.Tokenizer;

/** Reads the formats that are only text. The document's text is the whole file. */
public final class PlainText {

  private PlainText() {}

  /** One sentence on each line that is not blank. */
  public static Document lines(String id, String text) {
    return byLine(id, text, Tokenizer::tokenize);
  }

  /** The same, with tokens separated by spaces. */
  public static Document tokens(String id, String text) {
    return byLine(id, text, Tokenizer::splitAtSpaces);
  }

  private static Document byLine(
      String id, String text, BiFunction<String, Span, List<Token>> tokenizer) {
    return new Document(
        id,
        text,
        TextFiles.LINE
            .matcher(text)
            .results()
            .map(line -> tokenizer.apply(text, new Span(line.start(), line.end())))
            .filter(tokens -> !tokens.isEmpty())
            .map(Sentence::of)
            .toList());
  }
}
