package org.framesense.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Puts a fault into one line, without the wrappers of UIMA and of threads. */
public final class Faults {
  private Faults() {}

  /** An {@link InputException} names its own source; any other fault gets the one given. */
  public static String describe(String source, Throwable fault) {
    InputException input = ExceptionUtils.throwableOfType(fault, InputException.class);
    IOException file = ExceptionUtils.throwableOfType(fault, IOException.class);
    if (input != null || file != null) {
      return String.valueOf(
          (input != null ? input : new InputException(source, requireNonNull(file))).getMessage());
    }
    if (ExceptionUtils.indexOfType(fault, OutOfMemoryError.class) >= 0) {
      return source
          + ": out of memory; split the input, or give Java more, as with FRAMESENSE_JAVA_OPTIONS=-Xmx4g";
    }
    return source
        + ": unexpected fault: "
        + (System.getenv("FRAMESENSE_DEBUG") == null
            ? ExceptionUtils.getRootCauseMessage(fault)
            : ExceptionUtils.getStackTrace(fault));
  }
}
