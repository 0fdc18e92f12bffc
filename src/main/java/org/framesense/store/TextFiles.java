package org.framesense.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.tukaani.xz.XZInputStream;

/** Turns bytes into text, strictly: in the encoding that a BOM names, else in the one given. */
public final class TextFiles {
  /** The most that is read in one piece: a file, or a row of one that is streamed. */
  public static final int MAX_CHARACTERS = 64_000_000;

  public static final Pattern LINE = Pattern.compile("[^\\r\\n]++");

  private TextFiles() {}

  public static Reader decode(InputStream in, Charset charset) throws IOException {
    BOMInputStream bytes =
        BOMInputStream.builder()
            .setInputStream(in)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    return new InputStreamReader(
        bytes,
        (bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : charset).newDecoder());
  }

  public static String read(Path file) {
    try (Reader reader = open(file)) {
      StringWriter text = new StringWriter();
      if (IOUtils.copyLarge(reader, text, 0, MAX_CHARACTERS + 1L) > MAX_CHARACTERS) {
        throw new InputException(
            file, "longer than the limit of " + MAX_CHARACTERS / 1_000_000 + " million characters");
      }
      return text.toString();
    } catch (IOException e) {
      throw new InputException(file, e);
    }
  }

  /**
   * Streams the tab-separated rows of a file, without blank ones. An {@link
   * IllegalArgumentException} from the consumer is reported with the file and line.
   */
  public static void forEachRow(Path file, int columns, Consumer<String[]> consumer) {
    long number = 0;
    try (BufferedReader reader = new BufferedReader(open(file))) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        number++;
        if (line.isBlank()) {
          continue;
        }
        String[] row = line.split("\t", -1);
        if (row.length < columns && !line.startsWith("#")) {
          throw InputException.atLine(
              file, number, "expected " + columns + " tab-separated columns, found " + row.length);
        } else if (row.length >= columns) {
          consumer.accept(row);
        }
      }
    } catch (IllegalArgumentException e) {
      throw InputException.atLine(file, number, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw InputException.atLine(file, number + 1, InputException.reason(e));
    }
  }

  /** Opens UTF-8 text, unpacking a file whose name ends in .gz, .bz2 or .xz. */
  public static Reader open(Path file) throws IOException {
    InputStream in = new BufferedInputStream(Files.newInputStream(file));
    String name = file.toString();
    return decode(
        name.endsWith(".gz")
            ? new GZIPInputStream(in)
            : name.endsWith(".xz") || name.endsWith(".bz2") ? Packed.open(in, name) : in,
        UTF_8);
  }

  /** Apart, so that the optional library is loaded only for a file that needs it. */
  private static final class Packed {
    static InputStream open(InputStream in, String name) throws IOException {
      return name.endsWith(".xz")
          ? new XZInputStream(in)
          : new org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream(in, true);
    }
  }
}
