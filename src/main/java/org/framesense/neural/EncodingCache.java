package org.framesense.neural;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.framesense.store.DataFolders;
import org.framesense.store.InputException;
import org.jspecify.annotations.Nullable;

/**
 * Encodes each distinct sentence once. States stay in memory up to a budget and go to a file after
 * that, since those of a novel would fill the heap. Safe to share between threads.
 */
public final class EncodingCache implements Encodings, AutoCloseable {
  private static final int DOCUMENT_BUDGET = 16 << 20;

  /** A record is the sentence's fingerprint, the length of its states, and the states. */
  private static final int HEADER = 2 * Long.BYTES + Integer.BYTES;

  private record Extent(long start, int length) {}

  private final Map<UUID, Encoding> inMemory = new ConcurrentHashMap<>();
  private final Map<UUID, Extent> onDisk = new ConcurrentHashMap<>();
  private long budget;
  private @Nullable FileChannel file;

  private EncodingCache(long budget) {
    this.budget = budget;
  }

  /** A cache that leaves nothing behind. */
  public static EncodingCache temporary() {
    return new EncodingCache(DOCUMENT_BUDGET);
  }

  /** A cache for trainers, which finds the states of earlier runs. Processes may share it. */
  public static EncodingCache persistent(DataFolders data, String corpus) {
    Path path =
        data.cache().resolve(corpus + "-" + Integer.toHexString(Encoder.ID.hashCode()) + ".states");
    EncodingCache cache = new EncodingCache(0);
    try {
      Files.createDirectories(data.cache());
      cache.file =
          FileChannel.open(
              path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
      cache.index(cache.file);
    } catch (IOException e) {
      throw new InputException(path, e);
    }
    return cache;
  }

  private void index(FileChannel channel) throws IOException {
    try (FileLock unused = channel.lock()) {
      long size = channel.size();
      long at = 0;
      while (at + HEADER <= size) {
        ByteBuffer header = read(new Extent(at, HEADER));
        UUID key = new UUID(header.getLong(), header.getLong());
        Extent states = new Extent(at + HEADER, header.getInt());
        if (states.length() <= 0 || states.start() + states.length() > size) {
          break;
        }
        onDisk.put(key, states);
        at = states.start() + states.length();
      }
      // Drops the half-written record of a run that was killed.
      channel.truncate(at);
    }
  }

  @Override
  public Encoding encode(List<String> words) {
    UUID key = UUID.nameUUIDFromBytes(String.join("\0", words).getBytes(UTF_8));
    Encoding encoding = inMemory.get(key);
    Extent extent = onDisk.get(key);
    try {
      if (extent != null) {
        encoding = new Encoding(read(extent).array());
      } else if (encoding == null) {
        encoding = Encoder.shared().encode(words);
        store(key, encoding);
      }
      return encoding;
    } catch (IOException e) {
      throw new InputException("the file of cached encoder states", e);
    }
  }

  private synchronized void store(UUID key, Encoding encoding) throws IOException {
    byte[] states = encoding.bytes();
    if (states.length <= budget) {
      budget -= states.length;
      inMemory.put(key, encoding);
      return;
    }
    if (file == null) {
      file =
          FileChannel.open(
              Files.createTempFile("framesense", ".states"),
              StandardOpenOption.READ,
              StandardOpenOption.WRITE,
              StandardOpenOption.DELETE_ON_CLOSE);
    }
    ByteBuffer record = ByteBuffer.allocate(HEADER + states.length);
    record
        .putLong(key.getMostSignificantBits())
        .putLong(key.getLeastSignificantBits())
        .putInt(states.length)
        .put(states)
        .flip();
    try (FileLock unused = file.lock()) {
      long at = file.size();
      while (record.hasRemaining()) {
        file.write(record, at + record.position());
      }
      onDisk.put(key, new Extent(at + HEADER, states.length));
    }
  }

  private ByteBuffer read(Extent extent) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(extent.length());
    while (bytes.hasRemaining()) {
      if (requireNonNull(file).read(bytes, extent.start() + bytes.position()) < 0) {
        throw new EOFException();
      }
    }
    return bytes.flip();
  }

  @Override
  public synchronized void close() {
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
