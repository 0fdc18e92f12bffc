package org.framesense.store;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary folder for building tables that do not fit the heap. */
public final class Scratch implements AutoCloseable {
  private final Path folder;
  private int files;

  public Scratch() {
    try {
      folder = Files.createTempDirectory("framesense");
    } catch (IOException e) {
      throw new InputException("the temporary folder", e);
    }
  }

  public Path newFile() {
    return folder.resolve(Integer.toString(files++));
  }

  /** Collects the bytes of one section in a file. */
  public final class Spool {
    private final Path file = newFile();
    private final DataOutputStream out;

    private Spool() throws IOException {
      out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
    }

    public void addInt(int value) throws IOException {
      out.writeInt(Integer.reverseBytes(value));
    }

    public void addLong(long value) throws IOException {
      out.writeLong(Long.reverseBytes(value));
    }

    public void add(byte[] bytes) throws IOException {
      out.write(bytes);
    }

    public int size() {
      return out.size();
    }

    public void finish(ModelWriter model, String section) throws IOException {
      out.close();
      try (FileChannel channel = FileChannel.open(file)) {
        model.bytes(section, channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size()));
      }
    }
  }

  public Spool newSpool() throws IOException {
    return new Spool();
  }

  /** Windows cannot delete a file that is still mapped, so a failure to is let pass. */
  @Override
  public void close() {
    org.apache.commons.io.FileUtils.deleteQuietly(folder.toFile());
  }
}
