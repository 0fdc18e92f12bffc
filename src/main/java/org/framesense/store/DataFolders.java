package org.framesense.store;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The folders in which outside corpora are looked for, in order. */
public record DataFolders(List<Path> roots) {
  /**
   * The given folder, then {@code FRAMESENSE_DATA}, ours, {@code NLTK_DATA} and NLTK's usual ones.
   */
  public static DataFolders startingWith(@Nullable Path first) {
    List<Path> roots = new ArrayList<>();
    if (first != null) {
      if (!Files.isDirectory(first)) {
        throw new InputException(first, "no such folder");
      }
      roots.add(first);
    }
    Path home = Path.of(System.getProperty("user.home"));
    roots.addAll(fromEnvironment("FRAMESENSE_DATA"));
    roots.add(home.resolve(".cache/framesense-data"));
    roots.addAll(fromEnvironment("NLTK_DATA"));
    roots.add(home.resolve("nltk_data"));
    Stream.of("/usr/share", "/usr/local/share", "/usr/lib", "/usr/local/lib")
        .forEach(folder -> roots.add(Path.of(folder, "nltk_data")));
    return new DataFolders(List.copyOf(roots));
  }

  private static List<Path> fromEnvironment(String variable) {
    String value = System.getenv().getOrDefault(variable, "");
    return Arrays.stream(StringUtils.split(value, File.pathSeparator)).map(Path::of).toList();
  }

  /** The source's folder, file or zip file. */
  public Optional<Path> find(Source source) {
    return roots.stream()
        .flatMap(root -> Stream.of(root, root.resolve("nltk_data")))
        .flatMap(
            root -> Stream.of(root.resolve(source.path()), root.resolve(source.path() + ".zip")))
        .filter(Files::exists)
        .findFirst();
  }

  public Path require(Source source) {
    return find(source)
        .orElseThrow(
            () ->
                new InputException(
                    roots.get(0).resolve(source.path()),
                    "not found here or in another data folder; " + source.advice()));
  }

  /** Where trainers keep what is slow to compute and safe to delete. */
  public Path cache() {
    return roots.get(0).resolve("cache");
  }
}
