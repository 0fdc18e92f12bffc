package org.framesense.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.output.DeferredFileOutputStream;
import org.framesense.io.OutputFormat;

/** Output that waits for its turn: in memory if it is short, else in a temporary file. */
final class Spool {
  private static final int IN_MEMORY = 1 << 18;

  private final String path;
  private final DeferredFileOutputStream bytes =
      DeferredFileOutputStream.builder().setThreshold(IN_MEMORY).setPrefix("framesense").get();

  Spool(OutputFormat.Piece piece) throws IOException {
    path = piece.path();
    try (Writer out = new BufferedWriter(new OutputStreamWriter(bytes, UTF_8))) {
      piece.content().writeTo(out);
    } catch (IOException | RuntimeException e) {
      delete();
      throw e;
    }
  }

  OutputFormat.Piece piece() {
    return new OutputFormat.Piece(
        path,
        out -> {
          try (Reader in = new InputStreamReader(bytes.toInputStream(), UTF_8)) {
            in.transferTo(out);
          }
        });
  }

  void delete() {
    FileUtils.deleteQuietly(bytes.getFile());
  }
}
