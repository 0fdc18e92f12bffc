package org.framesense.io;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.framesense.store.InputException;
import org.framesense.text.Languages;

/** The files that are read and written together: one file, or the languages of a parallel text. */
public record InputGroup(String id, List<Input> files) {
  /** A text that is still to be read. Getting it may throw its fault. */
  public record Pending(String name, boolean isRow, Supplier<Text> text) {}

  /** The groups of the files that the paths name; a file in a folder must pass the test. */
  public static List<InputGroup> under(
      List<Path> paths, ReadOptions options, Predicate<Path> wanted) {
    List<Input> inputs =
        Input.under(
            paths,
            file ->
                wanted.test(file)
                    && !(options.purpose() == Purpose.VALIDATE
                        && file.toString().endsWith(".tokenized")));
    boolean parallel = options.purpose() == Purpose.TAG && options.language() == null;
    Set<String> ids = inputs.stream().map(Input::id).collect(toCollection(HashSet::new));
    return inputs.stream()
        .collect(
            groupingBy(input -> parallel ? input.textKey() : input, LinkedHashMap::new, toList()))
        .values()
        .stream()
        .map(
            files -> {
              String shared = files.get(0).id().replaceFirst("[^/]+/([^/]+)$", "$1");
              return new InputGroup(
                  files.size() > 1 && ids.add(shared) ? shared : files.get(0).id(), files);
            })
        .toList();
  }

  /** What messages call it. */
  public String name() {
    return files.stream().map(Input::name).collect(joining(", "));
  }

  /** The files on disk that its output depends on. */
  public List<Path> paths(ReadOptions options) {
    return files.stream()
        .filter(file -> !file.isStandardInput())
        .flatMap(file -> Stream.concat(Stream.of(file.path()), sentences(file, options).stream()))
        .toList();
  }

  private static Optional<Path> sentences(Input file, ReadOptions options) {
    return Optional.ofNullable(options.sentences()).or(file::sentencesBeside);
  }

  /** Its texts in order; never none. The iterator itself throws nothing. */
  public Iterator<Pending> texts(ReadOptions options) {
    Input first = files.get(0);
    InputText text = null;
    try {
      InputText opened = InputText.open(first, options.encoding());
      text = opened;
      InputFormat format = options.formatOf(first.name(), opened.start());
      return format.hasRows()
          ? new RowTexts(id, first.name(), opened, format, options)
          : List.of(new Pending(id, false, () -> whole(opened, options))).iterator();
    } catch (InputException e) {
      Optional.ofNullable(text).ifPresent(InputText::close);
      return List.of(failed(id, e)).iterator();
    }
  }

  static Pending failed(String name, InputException fault) {
    return new Pending(
        name,
        false,
        () -> {
          throw fault;
        });
  }

  private Text whole(InputText first, ReadOptions options) {
    Map<Original, String> originals = new LinkedHashMap<>();
    for (Input file : files) {
      InputText text = originals.isEmpty() ? first : InputText.open(file, options.encoding());
      String content = text.content();
      InputFormat format = options.formatOf(file.name(), text.start());
      String sentences =
          sentences(file, options)
              .filter(unused -> format.takesSentences())
              .map(path -> InputText.open(new Input("", path), options.encoding()).content())
              .orElse(null);
      String language =
          Optional.ofNullable(options.language())
              .map(Languages::code)
              .or(
                  () ->
                      file.folderLanguage()
                          .filter(unused -> format.hasSenses() || files.size() > 1))
              .orElse("");
      originals.put(new Original(file.id(), format, content, sentences, language), file.name());
    }
    return Text.of(id, originals, options);
  }
}
