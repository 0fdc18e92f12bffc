package org.framesense.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.CRC32C;

/** Collects the sections of a {@link ModelFile} and writes it atomically. */
public final class ModelWriter {
  private final Map<String, ByteBuffer> sections = new LinkedHashMap<>();

  public void bytes(String section, byte[] values) {
    sections.put(section, ByteBuffer.wrap(values));
  }

  /** Takes little-endian bytes, which may be mapped from a file. */
  public void bytes(String section, ByteBuffer values) {
    sections.put(section, values.slice());
  }

  public void ints(String section, int... values) {
    allocate(section, values.length).asIntBuffer().put(values);
  }

  public void ints(String section, IntStream values) {
    ints(section, values.toArray());
  }

  public void floats(String section, float... values) {
    allocate(section, values.length).asFloatBuffer().put(values);
  }

  public void intLists(String section, List<int[]> lists) {
    ends(section, lists.stream().mapToInt(list -> list.length));
    ints(section, lists.stream().flatMapToInt(Arrays::stream));
  }

  /** To be searchable, the strings must come in {@link StringTable#ORDER}. */
  public void strings(String section, Collection<String> strings) {
    ends(section, strings.stream().mapToInt(string -> string.getBytes(UTF_8).length));
    bytes(section, String.join("", strings).getBytes(UTF_8));
  }

  /** Reads back strings that were written. */
  public StringTable strings(String section) {
    return new StringTable(
        requireNonNull(sections.get(section + ".ends"))
            .slice()
            .order(ByteOrder.LITTLE_ENDIAN)
            .asIntBuffer(),
        requireNonNull(sections.get(section)));
  }

  private void ends(String section, IntStream lengths) {
    int[] ends = lengths.toArray();
    Arrays.parallelPrefix(ends, Math::addExact);
    ints(section + ".ends", ends);
  }

  private ByteBuffer allocate(String section, int count) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * count).order(ByteOrder.LITTLE_ENDIAN);
    sections.put(section, bytes);
    return bytes;
  }

  /** The model as it stands, so that a trainer can score it for its card. */
  public ModelFile preview(ModelCard card) {
    List<ByteBuffer> blocks = blocks("a new model", card);
    ByteBuffer bytes = ByteBuffer.allocate(blocks.stream().mapToInt(ByteBuffer::remaining).sum());
    blocks.forEach(bytes::put);
    return new ModelFile("a new model", bytes.flip());
  }

  private List<ByteBuffer> blocks(Object target, ModelCard card) {
    bytes("card", card.toString().getBytes(UTF_8));
    List<ByteBuffer> blocks = new ArrayList<>();
    sections.forEach(
        (name, content) -> {
          for (ByteBuffer block : List.of(UTF_8.encode(name), content)) {
            blocks.add(littleEndian(block.remaining()));
            blocks.add(block.slice());
            blocks.add(ByteBuffer.allocate(ModelFile.padding(block.remaining())));
          }
        });
    CRC32C checksum = new CRC32C();
    blocks.forEach(block -> checksum.update(block.slice()));
    long length = blocks.stream().mapToLong(ByteBuffer::remaining).sum();
    if (length > Integer.MAX_VALUE - ModelFile.HEADER_BYTES) {
      throw new InputException(target, "the model would pass the limit of 2 GB");
    }
    blocks.add(
        0,
        littleEndian(ModelFile.MAGIC, ModelFile.VERSION, (int) length, (int) checksum.getValue()));
    return blocks;
  }

  public void write(Path target, ModelCard card) {
    List<ByteBuffer> blocks = blocks(target, card);
    AtomicFile.write(
        target,
        file -> {
          try (FileChannel out =
              FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            for (ByteBuffer block : blocks) {
              while (block.hasRemaining()) {
                out.write(block);
              }
            }
          }
        });
  }

  private static ByteBuffer littleEndian(int... values) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(values);
    return bytes;
  }
}
