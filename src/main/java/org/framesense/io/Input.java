package org.framesense.io;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.framesense.store.InputException;
import org.framesense.store.TextFiles;
import org.framesense.text.Document;
import org.jspecify.annotations.Nullable;

/**
 * One file of a run, or standard input.
 *
 * @param id its path below the folder that was named, or its own name
 */
public record Input(String id, Path path) {
  /** A larger document does not fit a heap of 1 GB with its analysis. */
  public static final int MAX_CHARACTERS = 16_000_000;

  private static final Path STANDARD_INPUT = Path.of("-");

  /** The file itself, or the files below a folder in order of their paths, without hidden ones. */
  public static List<Input> under(Path path) {
    if (path.equals(STANDARD_INPUT) || !Files.isDirectory(path)) {
      return List.of(new Input(path.equals(STANDARD_INPUT) ? "stdin" : String.valueOf(path.getFileName()), path));
    }
    try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
      return files.filter(file -> !Files.isDirectory(file)).map(file -> new Input(path.relativize(file).toString().replace(File.separatorChar, '/'), file))
          .filter(input -> !("/" + input.id()).contains("/.")).sorted(Comparator.comparing(Input::id)).toList();
    } catch (IOException e) {
      throw new InputException(path, e);
    } catch (UncheckedIOException e) {
      throw new InputException(e.getCause() instanceof FileSystemException file ? file.getFile() : path, requireNonNull(e.getCause()));
    }
  }

  /** What messages call it. */
  public String name() {
    return path.equals(STANDARD_INPUT) ? "standard input" : path.toString();
  }

  /** Reads it in the given format, or else in the one that its content has. */
  public Document read(@Nullable InputFormat format, Charset encoding) {
    String content = content(encoding);
    Document document = content.isBlank() ? new Document(id, content, List.of()) : (format == null ? InputFormat.recognise(name(), content) : format).read(name(), content);
    return new Document(id, document.text(), document.sentences());
  }

  public String content(Charset encoding) {
    try (InputStream bytes = new BufferedInputStream(path.equals(STANDARD_INPUT) ? System.in : Files.newInputStream(path))) {
      refuseDocuments(bytes);
      StringWriter text = new StringWriter();
      if (org.apache.commons.io.IOUtils.copyLarge(TextFiles.decode(bytes, encoding), text, 0, MAX_CHARACTERS + 1L) > MAX_CHARACTERS) {
        throw new InputException(name(), "longer than the limit of " + MAX_CHARACTERS / 1_000_000 + " million characters; split it");
      }
      String content = text.toString();
      if (StringUtils.countMatches(content, '\0') > content.length() / 10) {
        throw new InputException(name(), "binary data, or UTF-16 without a byte order mark; name its encoding with --encoding");
      }
      return content;
    } catch (CharacterCodingException e) {
      throw new InputException(name(), "not " + encoding + " text; name its encoding with --encoding, such as windows-1252", e);
    } catch (IOException e) {
      throw new InputException(name(), e);
    }
  }

  private void refuseDocuments(InputStream bytes) throws IOException {
    bytes.mark(8);
    String start = new String(bytes.readNBytes(5), StandardCharsets.ISO_8859_1);
    bytes.reset();
    Map.of("%PDF-", "a PDF file", "PK\3\4", "a Word or other zip file", "\u00d0\u00cf\021\u00e0", "a Word file", "{\\rtf", "an RTF file").forEach((magic, kind) -> {
      if (start.startsWith(magic)) {
        throw new InputException(name(), kind + "; save its text as plain text first");
      }
    });
  }
}
