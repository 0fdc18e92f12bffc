package org.framesense.batch;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.framesense.store.InputException;

/** The files that a job reads, known under any of their names. */
final class InputFiles {
  private final Set<Path> files;

  InputFiles(List<Path> inputs) {
    files = inputs.stream().map(InputFiles::real).collect(toSet());
  }

  private static Path real(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException missing) {
      return file.toAbsolutePath().normalize();
    }
  }

  void checkNone(Path output) {
    if (files.contains(real(output))) {
      throw new InputException(output, "is an input, and is never replaced by an output");
    }
  }
}
