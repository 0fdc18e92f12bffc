package org.framesense.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLConnection;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The published addresses of outside corpora. Fetching is the one thing in Framesense that uses the
 * network.
 */
public record Catalogue(List<Entry> entries) {
  private static final Duration PATIENCE = Duration.ofMinutes(1);
  private static final int LARGEST_INDEX = 10_000_000;

  /**
   * One file of a corpus, with its place in a data folder.
   *
   * @param md5 its checksum, or the address of NLTK's index, which has it
   */
  public record Entry(
      String corpus, String path, long bytes, String md5, String licence, URI address) {}

  /** The user's own, or without one corpora/catalogue.tsv. */
  public static Catalogue read(@Nullable Path file) {
    try {
      String table =
          file == null
              ? new String(ModelFile.resource("/org/framesense/corpora/catalogue.tsv"), UTF_8)
              : TextFiles.read(file);
      return new Catalogue(
          table
              .lines()
              .filter(line -> !line.isBlank())
              .skip(1)
              .map(line -> line.strip().split("\t", -1))
              .map(
                  row ->
                      new Entry(
                          row[0],
                          row[1],
                          Long.parseLong(row[2]),
                          row[3],
                          row[4],
                          URI.create(row[5])))
              .toList());
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
      throw new InputException(
          String.valueOf(file),
          "not a catalogue with the columns corpus, path, bytes, md5, licence and address",
          e);
    }
  }

  /** Downloads the file into the folder unless it is there whole, and returns whether it did. */
  public static boolean fetch(Entry entry, Path folder, LongConsumer progress) {
    Path target = folder.resolve(entry.path());
    if (!target.normalize().toAbsolutePath().startsWith(folder.normalize().toAbsolutePath())) {
      throw new InputException(entry.path(), "lies outside the data folder");
    }
    String md5 = entry.md5().contains("://") ? fromIndex(entry) : entry.md5();
    try {
      if (Files.isRegularFile(target)
          && Checksums.of(Files.newInputStream(target), "MD5", OutputStream.nullOutputStream())
              .equalsIgnoreCase(md5)) {
        return false;
      }
    } catch (IOException e) {
      throw new InputException(target, e);
    }
    AtomicFile.write(
        target,
        partial -> {
          try (OutputStream out = Files.newOutputStream(partial)) {
            if (!download(entry.address(), 2 * entry.bytes(), out, progress)
                .equalsIgnoreCase(md5)) {
              throw new InputException(entry.address(), "wrong checksum; nothing was kept");
            }
          }
        });
    return true;
  }

  private static String fromIndex(Entry entry) {
    ByteArrayOutputStream index = new ByteArrayOutputStream();
    download(URI.create(entry.md5()), LARGEST_INDEX, index, unused -> {});
    for (XmlCursor xml = new XmlCursor(entry.md5(), index.toString(UTF_8)); xml.next(); ) {
      if (xml.is("package") && entry.path().endsWith("/" + xml.attribute("id") + ".zip")) {
        return xml.attribute("checksum");
      }
    }
    throw new InputException(entry.md5(), "does not list " + entry.path());
  }

  /** Returns the MD5 of what came, which is cut off at the limit. */
  private static String download(URI address, long limit, OutputStream out, LongConsumer progress) {
    try {
      URLConnection connection = address.toURL().openConnection();
      connection.setConnectTimeout((int) PATIENCE.toMillis());
      connection.setReadTimeout((int) PATIENCE.toMillis());
      if (connection instanceof HttpURLConnection http
          && http.getResponseCode() != HttpURLConnection.HTTP_OK) {
        throw new InputException(address, "the server answered " + http.getResponseCode());
      }
      AtomicLong done = new AtomicLong();
      return Checksums.of(
          org.apache.commons.io.input.BoundedInputStream.builder()
              .setInputStream(connection.getInputStream())
              .setMaxCount(limit)
              .setAfterRead(count -> progress.accept(done.addAndGet(Math.max(0, count))))
              .get(),
          "MD5",
          out);
    } catch (UnknownHostException e) {
      throw new InputException(address, "the host cannot be found; is this machine offline?", e);
    } catch (IOException e) {
      throw new InputException(address, e);
    }
  }
}
