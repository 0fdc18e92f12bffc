package org.framesense.format.corpus;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.framesense.text.Alignment;
import org.framesense.text.Document;
import org.framesense.text.SenseLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;

/** Collects the alignments between the languages of a parallel text. */
public final class Aligner {
  /** A sentence or word of one language. */
  record Place(String language, Span span) {}

  private final List<Document> documents;
  private final Map<String, Set<Alignment>> alignments = new HashMap<>();
  private final Map<String, Map<Span, Sentence>> sentences = new HashMap<>();

  /** A word, and a language in which it has its partner. */
  private final Set<Map.Entry<Place, String>> taken = new HashSet<>();

  Aligner(List<Document> documents) {
    this.documents = documents;
    documents.forEach(
        document ->
            sentences.put(
                document.language(),
                document.sentences().stream()
                    .collect(toMap(Sentence::span, sentence -> sentence, (a, b) -> a))));
  }

  /** Aligns the sentences that have one id, and their words that have one synset. */
  public static List<Document> byIds(List<Side> sides) {
    Aligner aligner = new Aligner(sides.stream().map(Side::document).toList());
    for (int i = 0; i < sides.size(); i++) {
      Side side = sides.get(i);
      for (Side other : sides.subList(i + 1, sides.size())) {
        side.sentences()
            .forEach(
                (id, span) ->
                    Optional.ofNullable(other.sentences().get(id))
                        .ifPresent(
                            translation ->
                                aligner.sentences(
                                    new Place(side.document().language(), span),
                                    new Place(other.document().language(), translation))));
      }
    }
    return aligner.finish();
  }

  /** Also aligns, in order, the words of one synset that are not aligned yet. */
  void sentences(Place one, Place other) {
    add(true, one, other);
    for (SenseLabel word : senses(one)) {
      Place from = new Place(one.language(), word.span());
      senses(other).stream()
          .filter(
              candidate ->
                  candidate.synset().equals(word.synset())
                      && !taken.contains(Map.entry(from, other.language())))
          .map(candidate -> new Place(other.language(), candidate.span()))
          .filter(to -> !taken.contains(Map.entry(to, one.language())))
          .findFirst()
          .ifPresent(to -> words(from, to));
    }
  }

  void words(Place one, Place other) {
    add(false, one, other);
    taken.add(Map.entry(one, other.language()));
    taken.add(Map.entry(other, one.language()));
  }

  private List<SenseLabel> senses(Place sentence) {
    return requireNonNull(requireNonNull(sentences.get(sentence.language())).get(sentence.span()))
        .senses();
  }

  private void add(boolean ofSentence, Place one, Place other) {
    alignments
        .computeIfAbsent(one.language(), unused -> new LinkedHashSet<>())
        .add(new Alignment(ofSentence, one.span(), other.language(), other.span()));
    alignments
        .computeIfAbsent(other.language(), unused -> new LinkedHashSet<>())
        .add(new Alignment(ofSentence, other.span(), one.language(), one.span()));
  }

  List<Document> finish() {
    return documents.stream()
        .map(
            document ->
                document.withAlignments(
                    List.copyOf(alignments.getOrDefault(document.language(), Set.of()))))
        .toList();
  }
}
