package org.framesense.link;

import java.util.List;
import org.framesense.neural.ByteMatrix;
import org.framesense.neural.Encodings;
import org.framesense.neural.Projection;
import org.framesense.store.ModelFile;
import org.framesense.text.Sentence;

/** The part of a link model that reads context: it turns spots into the ranker's candidates. */
final class LinkContext {
  /** The prefix of the sections that a model built from a user's dump takes over unchanged. */
  static final String LEARNT = "learnt.";

  static final String PROJECTION = LEARNT + "projection";
  static final String VECTORS = LEARNT + "vectors";
  static final String RANKER = LEARNT + "ranker";

  private final LinkTables tables;
  private final Projection projection;
  private final ByteMatrix vectors;

  LinkContext(ModelFile model) {
    tables = new LinkTables(model);
    projection = new Projection(model, PROJECTION);
    vectors = new ByteMatrix(model, VECTORS);
  }

  LinkTables tables() {
    return tables;
  }

  List<Spot> spots(List<Sentence> sentences) {
    return sentences.stream().flatMap(sentence -> Spot.in(sentence, tables).stream()).toList();
  }

  Passage passage(List<Sentence> sentences, List<Spot> spots, Encodings encodings) {
    return new Passage(sentences, spots, encodings, projection, vectors);
  }
}
