package org.framesense.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.framesense.store.InputException;

/** The rules for files in an output folder. */
public final class OutputFiles {
  private OutputFiles() {}

  /** The file at a relative path, which neither ".." nor a link may lead out of the folder. */
  public static Path resolve(Path folder, String path) {
    try {
      Path root = Files.createDirectories(folder).toRealPath();
      Path file = root.resolve(path).normalize();
      Path existing =
          Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
              .filter(Files::exists)
              .findFirst()
              .orElse(file);
      if (!existing.toRealPath().startsWith(root)) {
        throw new InputException(path, "would be written outside " + folder);
      }
      return folder.resolve(root.relativize(file));
    } catch (IOException e) {
      throw new InputException(folder, e);
    } catch (InvalidPathException e) {
      throw new InputException(path, "is no name for a file", e);
    }
  }

  /** Appends to a file that will become the target; to an input that came packed, packed again. */
  public static void append(Path file, Path target, OutputFormat.Content content)
      throws IOException {
    try (OutputStream bytes =
            Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        Writer out =
            new BufferedWriter(
                new OutputStreamWriter(
                    target.toString().endsWith(".gz") ? new GZIPOutputStream(bytes) : bytes,
                    UTF_8))) {
      content.writeTo(out);
    }
  }
}
