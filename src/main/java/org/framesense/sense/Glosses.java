package org.framesense.sense;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.framesense.neural.Encoding;
import org.framesense.neural.Encodings;
import org.framesense.text.Tokenizer;
import org.framesense.wordnet.Synset;

/** What the encoder makes of each synset's lemmas and definition, computed once. */
public final class Glosses {
  private static final int MOST_LEMMAS = 4;

  private final Encodings encodings;
  private final Map<Synset, float[]> embeddings = new ConcurrentHashMap<>();

  public Glosses(Encodings encodings) {
    this.encodings = encodings;
  }

  /** The embedding of "lemmas: definition". */
  public float[] embedding(Synset synset) {
    return embeddings.computeIfAbsent(synset, unused -> encode(synset).sentence());
  }

  /** The states of the synset's lemmas in front of its definition. */
  public float[] lemmaStates(Synset synset) {
    return encode(synset).mean(0, lemmas(synset).size());
  }

  private Encoding encode(Synset synset) {
    return encodings.encode(words(synset));
  }

  /** The lemmas, a colon, and the definition. */
  static List<String> words(Synset synset) {
    return Stream.of(lemmas(synset), List.of(":"), Tokenizer.words(synset.definition()))
        .flatMap(List::stream)
        .toList();
  }

  private static List<String> lemmas(Synset synset) {
    return Tokenizer.words(synset.lemmas().stream().limit(MOST_LEMMAS).collect(joining(", ")));
  }
}
