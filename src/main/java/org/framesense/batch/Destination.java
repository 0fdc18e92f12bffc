package org.framesense.batch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.framesense.io.InputGroup;
import org.framesense.io.OutputFormat;

/**
 * Where the outputs of a job go. Its methods are called in the order of the inputs, by one thread
 * at a time.
 */
public interface Destination extends AutoCloseable {
  OutputFormat format();

  /** Whether a file is one of this destination's own, and so no input. */
  default boolean owns(Path file) {
    return false;
  }

  /** Takes all the files that will be read, on none of which an output may land. */
  default void protect(List<Path> inputs) {}

  /**
   * What an earlier run made of inputs with this fingerprint, if its output still stands. Any
   * thread may ask.
   */
  default Optional<Outcome> finished(InputGroup group, String fingerprint) {
    return Optional.empty();
  }

  /** Whether it remembers, so that fingerprints are worth taking. */
  default boolean resumes() {
    return false;
  }

  /** Adds to the output of the current input. */
  void add(OutputFormat.Piece piece) throws IOException;

  /** Makes the current input's output stand; without a fingerprint, the next run redoes it. */
  default void commit(String id, String fingerprint, Outcome outcome) throws IOException {}

  /** Drops what has not been committed. */
  default void discard() {}

  @Override
  void close();
}
