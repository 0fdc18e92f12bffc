package org.framesense.io;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.framesense.format.Rows;
import org.framesense.text.Document;
import org.jspecify.annotations.Nullable;

/**
 * Streams the rows of a table or of JSON lines as texts. A fault in the file itself is its last
 * text.
 */
final class RowTexts implements Iterator<InputGroup.Pending> {
  private final String id;
  private final String source;
  private final InputText file;
  private final ReadOptions options;
  private final Iterator<Supplier<Document>> rows;
  private InputGroup.@Nullable Pending next;
  private int count;
  private boolean ended;

  /** Takes the file's id, and what messages call it. */
  RowTexts(String id, String source, InputText file, InputFormat format, ReadOptions options) {
    this.id = id;
    this.source = source;
    this.file = file;
    this.options = options;
    try {
      rows =
          format == InputFormat.CSV
              ? Rows.ofTable(source, file.reader(), file.start(), options.fields())
              : Rows.ofJsonLines(source, file.reader(), options.fields());
    } catch (IOException e) {
      throw file.fault(e);
    } catch (UncheckedIOException e) {
      throw file.fault(requireNonNull(e.getCause()));
    }
    // A header alone is an empty document, so that it still gets its output.
    next =
        requireNonNullElse(
            read(),
            new InputGroup.Pending(
                id, false, () -> Text.of(id, source, new Document(id, "", List.of()), "en")));
  }

  private InputGroup.@Nullable Pending read() {
    try {
      file.startRow();
      if (ended || !rows.hasNext()) {
        ended = true;
        file.close();
        return null;
      }
      Supplier<Document> row = rows.next();
      String name = id + "/" + ++count;
      String shown = source + ": row " + count;
      return new InputGroup.Pending(
          name, true, () -> Text.of(name, shown, row.get(), options.language()));
    } catch (UncheckedIOException e) {
      ended = true;
      return InputGroup.failed(id, file.fault(requireNonNull(e.getCause())));
    }
  }

  @Override
  public boolean hasNext() {
    return next != null;
  }

  @Override
  public InputGroup.Pending next() {
    InputGroup.Pending current = Optional.ofNullable(next).orElseThrow();
    next = read();
    return current;
  }
}
