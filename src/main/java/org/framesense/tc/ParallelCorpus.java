package org.framesense.tc;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.framesense.io.Corpora;
import org.framesense.io.Purpose;
import org.framesense.io.ReadOptions;
import org.framesense.mapnet.ForeignWordnet;
import org.framesense.mapnet.paper.Translations;
import org.framesense.store.DataFolders;
import org.framesense.store.InputException;
import org.framesense.text.Document;
import org.framesense.text.Languages;
import org.framesense.text.Sentence;
import org.framesense.text.Span;

/** Reads a corpus with frames on both sides for the cross-lingual feature. */
final class ParallelCorpus {
  private ParallelCorpus() {}

  /** Sentences are paired by their alignments if they have any, else by their order. */
  static Translations read(List<Path> files, String language, DataFolders data) {
    List<Document> sides =
        files.stream()
            .flatMap(file -> Corpora.read(file, ReadOptions.usual(Purpose.ANNOTATE)).stream())
            .toList();
    List<Document> english =
        files.size() > 1
            ? sides.subList(0, 1)
            : sides.stream().filter(side -> side.language().equals("en")).toList();
    List<Document> other =
        files.size() > 1
            ? sides.subList(1, sides.size())
            : sides.stream()
                .filter(side -> side.language().equals(Languages.code(language)))
                .toList();
    List<Sentence> left = new ArrayList<>();
    List<Sentence> right = new ArrayList<>();
    for (int i = 0; i < Math.min(english.size(), other.size()); i++) {
      pair(english.get(i), other.get(i), left, right);
    }
    if (left.isEmpty() || left.size() != right.size() || english.size() != other.size()) {
      throw new InputException(
          files.get(0),
          "a parallel corpus needs as many sentences in English as in "
              + language
              + ", and has "
              + left.size()
              + " and "
              + right.size());
    }
    return new Translations(left, right, ForeignWordnet.of(language, data));
  }

  private static void pair(
      Document english, Document other, List<Sentence> left, List<Sentence> right) {
    if (english.alignments().isEmpty()) {
      left.addAll(english.sentences());
      right.addAll(other.sentences());
      return;
    }
    Function<Document, Map<Span, Sentence>> bySpan =
        document ->
            document.sentences().stream()
                .collect(toMap(Sentence::span, sentence -> sentence, (a, b) -> a));
    Map<Span, Sentence> own = bySpan.apply(english);
    Map<Span, Sentence> translated = bySpan.apply(other);
    english.alignments().stream()
        .filter(
            alignment -> alignment.ofSentence() && alignment.language().equals(other.language()))
        .forEach(
            alignment -> {
              left.add(requireNonNull(own.get(alignment.span())));
              right.add(requireNonNull(translated.get(alignment.other())));
            });
  }
}
