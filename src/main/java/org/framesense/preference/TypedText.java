package org.framesense.preference;

import java.util.List;
import java.util.stream.Stream;
import org.framesense.link.KnownNames;
import org.framesense.link.Linker;
import org.framesense.neural.Encodings;
import org.framesense.sense.SenseTagger;
import org.framesense.text.Document;
import org.framesense.text.PosTagger;
import org.framesense.text.Sentence;

/** Brings sentences from a corpus or a parser to the state in which their fillers can be typed. */
public final class TypedText {
  private TypedText() {}

  /** The document's sentences that have frames, with our own tags, senses and links. */
  public static List<Sentence> of(Document document, Encodings encodings) {
    List<Sentence> sensed =
        document.sentences().stream()
            .filter(sentence -> !sentence.frames().isEmpty())
            .map(sentence -> PosTagger.load(null).retag(sentence, encodings).withImpliedUnits())
            .map(
                sentence ->
                    KnownNames.withSenses(
                        sentence, encodings.encode(sentence.words()), SenseTagger.load(null)))
            .toList();
    return Linker.load(null).link(sensed, encodings);
  }

  public static List<Sentence> of(Stream<Document> documents, Encodings encodings) {
    return documents.flatMap(document -> of(document, encodings).stream()).toList();
  }
}
