package org.framesense.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.IOUtils;
import org.framesense.store.InputException;
import org.framesense.store.Json;

/**
 * The record, inside an output folder, of which files we wrote there and from what. An entry is
 * made before its files are moved into place, so a kill at any moment leaves no file of ours
 * unrecorded.
 */
final class Ledger implements AutoCloseable {
  /** The outputs are checksums by relative path. */
  record Entry(String input, String fingerprint, Outcome outcome, Map<String, String> outputs) {}

  private final Path file;
  private final FileChannel channel;
  private final Map<String, Entry> latest = new HashMap<>();
  private final Map<String, Set<String>> checksums = new HashMap<>();

  Ledger(Path file) throws IOException {
    this.file = file;
    channel =
        FileChannel.open(
            file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    if (!lock()) {
      channel.close();
      throw new InputException(file, "another run is writing into this folder");
    }
    // Through the channel, since closing any other handle on the file would release the lock.
    new BufferedReader(new InputStreamReader(Channels.newInputStream(channel), UTF_8))
        .lines()
        .flatMap(line -> parse(line).stream())
        .forEach(
            entry -> {
              latest.put(entry.input(), entry);
              entry
                  .outputs()
                  .forEach(
                      (path, checksum) ->
                          checksums
                              .computeIfAbsent(path, unused -> new HashSet<>(2))
                              .add(checksum));
            });
  }

  private boolean lock() throws IOException {
    try {
      return channel.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    }
  }

  private static Optional<Entry> parse(String line) {
    try {
      return Optional.ofNullable(Json.MAPPER.readValue(line, Entry.class));
    } catch (IOException cutShortByAKill) {
      return Optional.empty();
    }
  }

  /** Of earlier runs only. */
  Optional<Entry> latest(String input) {
    return Optional.ofNullable(latest.get(input));
  }

  /** The checksums that earlier runs gave the file at that path. */
  Set<String> checksums(String path) {
    return checksums.getOrDefault(path, Set.of());
  }

  void add(Entry entry) {
    // The line break comes first, which also ends a line that was cut short.
    ByteBuffer line = UTF_8.encode("\n" + Json.write(entry));
    try {
      while (line.hasRemaining()) {
        channel.write(line);
      }
    } catch (IOException e) {
      throw new InputException(file, e);
    }
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(channel);
  }
}
