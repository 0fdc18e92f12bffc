package org.framesense.framenet;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.framesense.store.CorpusFolder;
import org.framesense.store.XmlCursor;
import org.framesense.text.Document;
import org.framesense.text.Sentence;

/** A FrameNet release, as a folder or a zip file. Each method reads one file at a time. */
public final class FrameNetCorpus implements AutoCloseable {
  private final CorpusFolder folder;

  public FrameNetCorpus(Path location) {
    folder = new CorpusFolder(location);
  }

  public List<FrameDefinition> frames() {
    return folder.files("frame", ".*\\.xml").stream()
        .map(file -> FrameFiles.frame(XmlCursor.open(file)))
        .toList();
  }

  public List<FrameRelation> relations() {
    return FrameFiles.relations(XmlCursor.open(folder.resolve("frRelation.xml")));
  }

  /** The full-text documents whose names pass the test. */
  public Stream<Document> fullText(Predicate<String> wanted) {
    return folder.files("fulltext", ".*\\.xml").stream()
        .filter(file -> wanted.test(name(file)))
        .map(
            file ->
                AnnotationFile.read(
                    name(file), XmlCursor.open(file), AnnotationFile.Kind.FULL_TEXT));
  }

  public Stream<Document> fullText(Split split) {
    return fullText(name -> Split.of(name) == split);
  }

  /**
   * A document of annotated example sentences for each unit. Many units repeat full-text sentences,
   * those of the test documents too; these are left out.
   */
  public Stream<Document> examples() {
    Set<String> fullText =
        fullText(name -> true)
            .flatMap(document -> document.sentences().stream())
            .map(Sentence::letters)
            .collect(toSet());
    return folder.files("lu", "lu\\d+\\.xml").stream()
        .map(
            file -> AnnotationFile.read(name(file), XmlCursor.open(file), AnnotationFile.Kind.UNIT))
        .map(
            unit ->
                new Document(
                    unit.id(),
                    unit.text(),
                    unit.sentences().stream()
                        .filter(
                            sentence ->
                                !sentence.frames().isEmpty()
                                    && !fullText.contains(sentence.letters()))
                        .toList()))
        .filter(unit -> !unit.sentences().isEmpty());
  }

  /** What the mapping and the preferences may learn from. */
  public Stream<Document> unreservedTrainingText() {
    return Stream.concat(
        fullText(name -> Split.of(name) == Split.TRAINING && !Split.isReserved(name)), examples());
  }

  private static String name(Path file) {
    return StringUtils.substringBeforeLast(String.valueOf(file.getFileName()), ".");
  }

  @Override
  public void close() {
    folder.close();
  }
}
