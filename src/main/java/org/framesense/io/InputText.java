package org.framesense.io;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.ProxyReader;
import org.apache.commons.lang3.StringUtils;
import org.framesense.store.InputException;
import org.framesense.store.TextFiles;

/**
 * The characters of an input, unpacked and decoded, whose start can be looked at before the rest is
 * read.
 */
final class InputText implements AutoCloseable {
  static final int START = 4000;
  private static final Map<String, String> OTHER_KINDS =
      Map.of(
          "%PDF-",
          "a PDF file",
          "PK\3\4",
          "a Word or other zip file",
          "\u00d0\u00cf\021\u00e0",
          "a Word file",
          "{\\rtf",
          "an RTF file");

  private final String name;
  private final Charset encoding;
  private final InputStream bytes;
  private final BufferedReader reader;
  private final String start;
  private final int limit;
  private long allowance;

  InputText(String name, InputStream source, Charset encoding, int limit) {
    this.limit = limit;
    allowance = limit;
    this.name = name;
    this.encoding = encoding;
    bytes = new BufferedInputStream(source);
    try {
      InputStream plain =
          magic(bytes).startsWith("\037\213")
              ? new BufferedInputStream(new GZIPInputStream(bytes))
              : bytes;
      String magic = magic(plain);
      OTHER_KINDS.forEach(
          (prefix, kind) -> {
            if (magic.startsWith(prefix)) {
              throw new InputException(name, kind + "; save its text as plain text first");
            }
          });
      reader = new BufferedReader(bounded(TextFiles.decode(plain, encoding)));
      reader.mark(START + 1);
      char[] first = new char[START];
      start = new String(first, 0, IOUtils.read(reader, first));
      reader.reset();
      if (StringUtils.countMatches(start, '\0') > Math.max(1, start.length() / 10)) {
        throw new InputException(
            name,
            "binary data, or UTF-16 without a byte order mark; name its encoding with --encoding");
      }
    } catch (IOException | InputException e) {
      close();
      throw e instanceof IOException fault ? fault(fault) : (InputException) e;
    }
  }

  static InputText open(Input input, Charset encoding) {
    try {
      return new InputText(
          input.name(),
          input.isStandardInput() ? System.in : Files.newInputStream(input.path()),
          encoding,
          TextFiles.MAX_CHARACTERS);
    } catch (IOException e) {
      throw new InputException(input.name(), e);
    }
  }

  private static String magic(InputStream in) throws IOException {
    in.mark(8);
    String magic = new String(in.readNBytes(5), StandardCharsets.ISO_8859_1);
    in.reset();
    return magic;
  }

  /** Counts unpacked characters, so that a small archive cannot fill the heap. */
  private Reader bounded(Reader unbounded) {
    return new ProxyReader(unbounded) {
      @Override
      protected void afterRead(int count) throws IOException {
        allowance -= Math.max(0, count);
        if (allowance < 0) {
          throw new IOException(
              "a document or row is longer than the limit of "
                  + limit / 1_000_000
                  + " million characters; split it");
        }
      }
    };
  }

  String start() {
    return start;
  }

  BufferedReader reader() {
    return reader;
  }

  /** A file of rows may have any length; the limit is on each row. */
  void startRow() {
    allowance = limit;
  }

  /** Reads all of it, and closes it. */
  String content() {
    try (InputText unused = this) {
      return IOUtils.toString(reader);
    } catch (IOException e) {
      throw fault(e);
    }
  }

  InputException fault(IOException cause) {
    return cause instanceof CharacterCodingException
        ? new InputException(
            name,
            "not " + encoding + " text; name its encoding with --encoding, such as windows-1252",
            cause)
        : new InputException(name, cause);
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(bytes);
  }
}
