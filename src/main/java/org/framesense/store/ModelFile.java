package org.framesense.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32C;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * A checked, read-only model: a card and named sections. The layout is in docs/models.md.
 *
 * @see ModelWriter
 */
public final class ModelFile {
  static final int MAGIC = 0x4d534692;
  static final int VERSION = 1;
  static final int HEADER_BYTES = 16;
  private static final String CLASSPATH = "classpath:";

  private final String location;
  private final Map<String, ByteBuffer> sections = new LinkedHashMap<>();

  ModelFile(String location, ByteBuffer bytes) {
    this.location = location;
    bytes.order(ByteOrder.LITTLE_ENDIAN);
    if (bytes.remaining() < HEADER_BYTES || bytes.getInt() != MAGIC) {
      throw new InputException(location, "not a Framesense model");
    }
    int version = bytes.getInt();
    if (version != VERSION) {
      throw new InputException(
          location,
          "model format "
              + version
              + " is "
              + (version > VERSION ? "newer" : "older")
              + " than this release reads ("
              + VERSION
              + ")");
    }
    int length = bytes.getInt();
    int checksum = bytes.getInt();
    if (length != bytes.remaining()) {
      throw new InputException(location, "the model is truncated or damaged: wrong length");
    }
    CRC32C actual = new CRC32C();
    actual.update(bytes.slice());
    if ((int) actual.getValue() != checksum) {
      throw new InputException(location, "the model is damaged: wrong checksum");
    }
    while (bytes.hasRemaining()) {
      sections.put(UTF_8.decode(next(bytes)).toString(), next(bytes));
    }
  }

  private static ByteBuffer next(ByteBuffer bytes) {
    int length = bytes.getInt();
    ByteBuffer block = bytes.slice(bytes.position(), length);
    bytes.position(bytes.position() + length + padding(length));
    return block;
  }

  static int padding(long length) {
    return (int) (-length & 3);
  }

  /** The location of the model of that name inside the jar. */
  public static String shipped(String name) {
    return CLASSPATH + "/org/framesense/models/" + name + ".fsm";
  }

  /**
   * Opens a {@code classpath:} or {@code file:} location, a path, or without one the shipped model,
   * and checks its kind.
   */
  public static ModelFile open(@Nullable String given, String name) {
    String location = given == null ? shipped(name) : given;
    ModelFile file;
    try {
      file = new ModelFile(location, read(location));
    } catch (IOException e) {
      throw new InputException(location, e);
    }
    String actual = file.card().get("name").orElse("");
    if (!actual.equals(name)) {
      throw new InputException(
          location, "holds the " + actual + " model, not the " + name + " model");
    }
    return file;
  }

  private static ByteBuffer read(String location) throws IOException {
    if (location.startsWith(CLASSPATH)) {
      return mapped(location.substring(CLASSPATH.length()));
    }
    return mapped(Locations.path(location));
  }

  /** A class path resource, which stays out of the heap if it is a file of its own. */
  public static ByteBuffer mapped(String name) throws IOException {
    // The launcher keeps the jar's large files unpacked, since inflating them is most of a short
    // run.
    String unpacked = System.getProperty("framesense.unpacked");
    if (unpacked != null && Files.isRegularFile(Path.of(unpacked, name))) {
      return mapped(Path.of(unpacked, name));
    }
    URL url = ModelFile.class.getResource(name.startsWith("/") ? name : "/" + name);
    return url != null && url.getProtocol().equals("file")
        ? mapped(Locations.path(url.toString()))
        : ByteBuffer.wrap(resource(name));
  }

  private static ByteBuffer mapped(Path path) throws IOException {
    try (FileChannel channel = FileChannel.open(path)) {
      if (Files.isDirectory(path) || channel.size() > Integer.MAX_VALUE) {
        throw new InputException(path, "not a Framesense model");
      }
      return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
    }
  }

  /** Refuses a path for a new model when it holds anything but a model. */
  public static void checkReplaceable(Path file) {
    try (InputStream in = Files.exists(file) ? Files.newInputStream(file) : null) {
      if (in != null
          && ByteBuffer.wrap(Arrays.copyOf(in.readNBytes(4), 4))
                  .order(ByteOrder.LITTLE_ENDIAN)
                  .getInt()
              != MAGIC) {
        throw new InputException(
            file, "exists and is not a Framesense model, so it is not replaced");
      }
    } catch (IOException e) {
      throw new InputException(file, e);
    }
  }

  /** Changes whenever a model does. Of one on the class path it reads only the header. */
  public static String fingerprint(String location) {
    try (InputStream in =
        location.startsWith(CLASSPATH)
            ? ModelFile.class.getResourceAsStream(location.substring(CLASSPATH.length()))
            : null) {
      return Integer.toHexString(
          (in == null ? read(location) : ByteBuffer.wrap(in.readNBytes(HEADER_BYTES))).hashCode());
    } catch (IOException e) {
      throw new InputException(location, e);
    }
  }

  /** The bytes of a class path resource. */
  public static byte[] resource(String name) throws IOException {
    try (InputStream in =
        ModelFile.class.getResourceAsStream(name.startsWith("/") ? name : "/" + name)) {
      if (in == null) {
        throw new NoSuchFileException(name);
      }
      // A jar knows an entry's size, which saves growing a buffer to it.
      byte[] known = new byte[in.available()];
      IOUtils.readFully(in, known);
      byte[] rest = in.readAllBytes();
      return rest.length == 0 ? known : ArrayUtils.addAll(known, rest);
    }
  }

  public String location() {
    return location;
  }

  public ModelCard card() {
    return new ModelCard(UTF_8.decode(bytes("card")).toString().lines().toList());
  }

  public boolean has(String section) {
    return sections.containsKey(section);
  }

  /** Copies the sections whose names start with the prefix into another model. */
  public void copyTo(ModelWriter out, String prefix) {
    sections.keySet().stream()
        .filter(name -> name.startsWith(prefix))
        .forEach(name -> out.bytes(name, bytes(name)));
  }

  public ByteBuffer bytes(String section) {
    ByteBuffer bytes = sections.get(section);
    if (bytes == null) {
      throw new InputException(location, "the model has no section " + section);
    }
    return bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
  }

  public IntBuffer ints(String section) {
    return bytes(section).asIntBuffer();
  }

  public FloatBuffer floats(String section) {
    return bytes(section).asFloatBuffer();
  }

  public IntLists intLists(String section) {
    return new IntLists(ints(section + ".ends"), ints(section));
  }

  public StringTable strings(String section) {
    return new StringTable(ints(section + ".ends"), bytes(section));
  }
}
