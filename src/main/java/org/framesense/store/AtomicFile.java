package org.framesense.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes a file so that it appears whole or not at all. */
public final class AtomicFile {
  /** Fills a file that does not exist yet. */
  public interface Content {
    void writeTo(Path file) throws IOException;
  }

  private AtomicFile() {}

  public static void write(Path target, Content content) {
    Path partial = target.toAbsolutePath().resolveSibling("." + UUID.randomUUID() + ".partial");
    try {
      Files.createDirectories(requireNonNull(partial.getParent()));
      try {
        content.writeTo(partial);
        Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (IOException e) {
      throw new InputException(target, e);
    }
  }
}
