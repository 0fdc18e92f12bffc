package org.framesense.store;

import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A fault in something that the user supplied. Its message is one line: where, then why. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final String reason;

  public InputException(Object source, String reason) {
    this(source, reason, null);
  }

  public InputException(Object source, String reason, @Nullable Throwable cause) {
    super(source + ": " + reason, cause);
    this.reason = reason;
  }

  public InputException(Object source, IOException cause) {
    this(source, reason(cause), cause);
  }

  public static InputException atLine(Object source, long line, String reason) {
    return new InputException(source, "line " + line + ": " + reason);
  }

  /** The message without its source. */
  public String reason() {
    return reason;
  }

  static String reason(IOException fault) {
    if (fault instanceof CharacterCodingException) {
      return "not UTF-8 text";
    }
    if (fault instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (fault instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (fault instanceof FileAlreadyExistsException exists) {
      return exists.getFile() + " is in the way";
    }
    if (fault instanceof EOFException) {
      return "the file ends too early";
    }
    String message =
        fault instanceof FileSystemException file ? file.getReason() : fault.getMessage();
    return Objects.requireNonNullElse(message, "cannot be read or written");
  }
}
