package org.framesense.store;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.function.Consumer;
import java.nio.file.Files;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.io.Reader;
import java.io.StringWriter;
import static java.nio.charset.StandardCharsets.UTF_8;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.tukaani.xz.XZInputStream;

/** Turns bytes into text, strictly: in the encoding that a BOM names, else in the one given. */
public final class TextFiles {
  private TextFiles() {}

  public static Reader decode(InputStream in, Charset charset) throws IOException {
    BOMInputStream bytes = BOMInputStream.builder().setInputStream(in)
        .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE).get();
    return new InputStreamReader(bytes, (bytes.hasBOM() ? Charset.forName(bytes.getBOMCharsetName()) : charset).newDecoder());
  }

  public static String read(Path file) {
    try (Reader reader = open(file)) {
      StringWriter text = new StringWriter();
      reader.transferTo(text);
      return text.toString();
    } catch (IOException e) {
      throw fault(file, e);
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
          throw InputException.atLine(file, number, "expected " + columns + " tab-separated columns, found " + row.length);
        } else if (row.length >= columns) {
          consumer.accept(row);
        }
      }
    } catch (IllegalArgumentException e) {
      throw InputException.atLine(file, number, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw fault(file, e);
    }
  }

  private static Reader open(Path file) throws IOException {
    InputStream in = new BufferedInputStream(Files.newInputStream(file));
    return decode(file.toString().endsWith(".xz") ? Xz.open(in) : in, UTF_8);
  }

  private static InputException fault(Path file, IOException e) {
    return e instanceof CharacterCodingException ? new InputException(file, "not UTF-8 text", e) : new InputException(file, e);
  }

  /** Apart, so that the optional library is loaded only for a file that needs it. */
  private static final class Xz {
    static InputStream open(InputStream in) throws IOException {
      return new XZInputStream(in);
    }
  }
}
