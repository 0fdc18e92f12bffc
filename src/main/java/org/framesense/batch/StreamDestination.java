package org.framesense.batch;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.framesense.io.OutputFiles;
import org.framesense.io.OutputFormat;
import org.framesense.store.AtomicFile;
import org.framesense.store.InputException;
import org.jspecify.annotations.Nullable;

/** All outputs one after the other: on a stream, or in one file that appears when the job ends. */
public final class StreamDestination implements Destination {
  /** Nothing more can be written, so the job ends. */
  static final class Closed extends IOException {
    private static final long serialVersionUID = 1L;
  }

  private final OutputFormat format;
  private final @Nullable PrintWriter stream;
  private final Path file;
  private final Path partial;
  private int pieces;

  private StreamDestination(OutputFormat format, @Nullable PrintWriter stream, Path file) {
    this.format = format;
    this.stream = stream;
    this.file = file;
    partial = AtomicFile.partial(file);
  }

  public static StreamDestination of(OutputFormat format, PrintWriter stream) {
    return new StreamDestination(format, stream, Path.of("-"));
  }

  public static StreamDestination of(OutputFormat format, Path file, boolean overwrite) {
    AtomicFile.checkFree(file, overwrite);
    return new StreamDestination(format, null, file);
  }

  @Override
  public OutputFormat format() {
    return format;
  }

  @Override
  public void protect(List<Path> inputs) {
    if (stream == null) {
      new InputFiles(inputs).checkNone(file);
    }
  }

  @Override
  public void add(OutputFormat.Piece piece) throws IOException {
    if (pieces > 0 && !format.isAppendable()) {
      throw new InputException(
          piece.path(), "this format holds one document in a file: name a folder with -o");
    }
    String header = pieces++ == 0 ? format.header() : "";
    if (stream == null) {
      try {
        Files.createDirectories(requireNonNull(partial.getParent()));
        OutputFiles.append(partial, file, out -> piece.content().writeTo(out.append(header)));
      } catch (IOException e) {
        FileUtils.deleteQuietly(partial.toFile());
        throw (Closed) new Closed().initCause(new InputException(file, e));
      }
    } else {
      piece.content().writeTo(stream.append(header));
      if (stream.checkError()) {
        throw new Closed();
      }
    }
  }

  @Override
  public void close() {
    if (stream == null && Files.exists(partial)) {
      AtomicFile.write(file, whole -> Files.move(partial, whole));
    }
  }
}
