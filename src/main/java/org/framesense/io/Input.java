package org.framesense.io;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.framesense.store.Counts;
import org.framesense.store.InputException;
import org.framesense.text.Languages;

/**
 * One file of a run, or standard input.
 *
 * @param id its path below the folder that was named, or its own name
 */
public record Input(String id, Path path) {
  private static final Path STANDARD_INPUT = Path.of("-");

  /**
   * The files that the paths name, each once. Those whose ids would collide get their parent
   * folders.
   */
  static List<Input> under(List<Path> paths, Predicate<Path> wantedInFolder) {
    Set<Path> seen = new HashSet<>();
    List<Input> inputs =
        paths.stream()
            .flatMap(path -> under(path, wantedInFolder).stream())
            .filter(input -> seen.add(input.absolute()))
            .toList();
    while (true) {
      Counts<String> ids = Counts.of(inputs.stream().map(Input::id));
      List<Input> longer =
          inputs.stream()
              .map(input -> ids.get(input.id()) > 1 ? input.withParent() : input)
              .toList();
      if (longer.equals(inputs)) {
        return inputs;
      }
      inputs = longer;
    }
  }

  private static List<Input> under(Path path, Predicate<Path> wantedInFolder) {
    if (path.equals(STANDARD_INPUT) || !Files.isDirectory(path)) {
      return List.of(
          new Input(
              path.equals(STANDARD_INPUT) ? "stdin" : String.valueOf(path.getFileName()), path));
    }
    List<Input> inputs = new ArrayList<>();
    try {
      Files.walkFileTree(
          path,
          Set.of(FileVisitOption.FOLLOW_LINKS),
          Integer.MAX_VALUE,
          new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
              return add(file);
            }

            /**
             * What cannot be listed is an input too, so that it fails by name and costs only
             * itself.
             */
            @Override
            public FileVisitResult visitFileFailed(Path file, IOException fault) {
              return fault instanceof FileSystemLoopException
                  ? FileVisitResult.CONTINUE
                  : add(file);
            }

            private FileVisitResult add(Path file) {
              String id = path.relativize(file).toString().replace(File.separatorChar, '/');
              if (!("/" + id).contains("/.") && wantedInFolder.test(file)) {
                inputs.add(new Input(id, file));
              }
              return FileVisitResult.CONTINUE;
            }
          });
    } catch (IOException e) {
      throw new InputException(path, e);
    }
    inputs.sort(Comparator.comparing(Input::id));
    return inputs;
  }

  private Path absolute() {
    return path.toAbsolutePath().normalize();
  }

  private Input withParent() {
    int parent = absolute().getNameCount() - StringUtils.countMatches(id, '/') - 2;
    return parent < 0 || isStandardInput()
        ? this
        : new Input(absolute().getName(parent) + "/" + id, path);
  }

  public boolean isStandardInput() {
    return path.equals(STANDARD_INPUT);
  }

  /** What messages call it. */
  public String name() {
    return isStandardInput() ? "standard input" : path.toString();
  }

  /**
   * The language that its folder is named after, as in MultiSemCor's {@code ita/} or {@code
   * italian/}.
   */
  Optional<String> folderLanguage() {
    return Optional.ofNullable(absolute().getParent())
        .map(Path::getFileName)
        .map(Path::toString)
        .filter(
            folder ->
                !folder.equals("in") && StringUtils.isAlpha(folder) && Languages.isKnown(folder))
        .map(Languages::code);
  }

  /** What its translations have in common with it: its path without the language's folder. */
  Object textKey() {
    return folderLanguage().isEmpty()
        ? this
        : List.of(
            String.valueOf(requireNonNull(absolute().getParent()).getParent()),
            String.valueOf(absolute().getFileName()));
  }

  /** The tokenised sentences beside a parser's output, if there are any. */
  Optional<Path> sentencesBeside() {
    String stem =
        String.valueOf(path.getFileName()).replaceFirst("\\.(frame\\.elements|\\w+)(\\.gz)?$", "");
    return Stream.of(stem, "sentences")
        .map(name -> path.resolveSibling(name + ".tokenized"))
        .filter(Files::isRegularFile)
        .findFirst();
  }
}
