package org.framesense.store;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A corpus that is either a folder or a zip file of that folder. */
public final class CorpusFolder implements AutoCloseable {
  private final Path location;
  private final @Nullable FileSystem zip;
  private final Path root;

  public CorpusFolder(Path location) {
    this.location = location;
    try {
      zip = Files.isDirectory(location) ? null : FileSystems.newFileSystem(location);
    } catch (IOException e) {
      throw new InputException(location, e);
    } catch (ProviderNotFoundException e) {
      throw new InputException(location, "neither a folder nor a zip file", e);
    }
    Path top = zip == null ? location : zip.getPath("/");
    List<Path> entries = zip == null ? List.of() : list(top, 1).stream().skip(1).toList();
    root = entries.size() == 1 && Files.isDirectory(entries.get(0)) ? entries.get(0) : top;
  }

  public Path resolve(String name) {
    return root.resolve(name);
  }

  /** The files at any depth below the folder whose names match, in order of their paths. */
  public List<Path> files(String folder, String namePattern) {
    Pattern name = Pattern.compile(namePattern);
    return list(resolve(folder), Integer.MAX_VALUE).stream()
        .filter(
            file ->
                name.matcher(String.valueOf(file.getFileName())).matches()
                    && Files.isRegularFile(file))
        .toList();
  }

  private List<Path> list(Path folder, int depth) {
    try (Stream<Path> files = Files.walk(folder, depth, FileVisitOption.FOLLOW_LINKS)) {
      return files.sorted().toList();
    } catch (IOException e) {
      throw new InputException(folder.startsWith(location) ? folder : location + "!" + folder, e);
    }
  }

  @Override
  public void close() {
    try {
      if (zip != null) {
        zip.close();
      }
    } catch (IOException e) {
      throw new InputException(location, e);
    }
  }
}
