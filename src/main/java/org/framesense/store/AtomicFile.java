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

  /** A new hidden name beside the target. */
  public static Path partial(Path target) {
    return target.toAbsolutePath().resolveSibling("." + UUID.randomUUID() + ".partial");
  }

  /** Refuses, before any work is done, to replace a file unasked. */
  public static void checkFree(Path target, boolean overwrite) {
    if (Files.exists(target) && (!overwrite || !Files.isRegularFile(target))) {
      throw new InputException(
          target,
          Files.isRegularFile(target)
              ? "exists; --overwrite replaces it"
              : "is not a regular file");
    }
  }

  public static void write(Path target, Content content) {
    Path partial = partial(target);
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
