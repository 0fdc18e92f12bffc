package org.framesense.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.nio.file.Path;
import org.framesense.format.Rows;
import org.framesense.format.corpus.Versions;
import org.framesense.store.DataFolders;
import org.jspecify.annotations.Nullable;

/**
 * How to read inputs.
 *
 * @param format null to recognise it by content
 * @param language null to take it from the file, its folder or its words
 * @param sentences the tokenised sentences of a parser's output; null to look beside it
 * @param keepsOriginals whether the CAS gets each file as it was, for a writer that returns it in
 *     its own format
 */
public record ReadOptions(
    Purpose purpose,
    @Nullable InputFormat format,
    Charset encoding,
    @Nullable String language,
    Rows.Fields fields,
    @Nullable Path sentences,
    Versions versions,
    boolean keepsOriginals) {
  public static ReadOptions usual(Purpose purpose) {
    return new ReadOptions(
        purpose,
        null,
        UTF_8,
        null,
        Rows.Fields.USUAL,
        null,
        new Versions(null, DataFolders.startingWith(null)),
        false);
  }

  InputFormat formatOf(String name, String start) {
    if (start.isBlank() && start.length() < InputText.START) {
      return InputFormat.TEXT;
    }
    InputFormat actual = format == null ? Recogniser.of(name, start, fields) : format;
    purpose.check(name, actual);
    return actual;
  }
}
