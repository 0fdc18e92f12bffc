package org.framesense.preference;

import java.nio.IntBuffer;
import org.framesense.neural.ByteMatrix;
import org.framesense.neural.Vectors;
import org.framesense.store.ModelFile;
import org.framesense.wordnet.Synset;

/** The calibrated fit: the logistic function of the product of a role's and a synset's vector. */
final class FitVectors {
  static final String ROLES = "fit.roles";
  static final String SYNSETS = "fit.synsets";

  /** For each noun, its own row or that of its nearest ancestor with one. */
  static final String ROWS = "fit.rows";

  private final ByteMatrix roles;
  private final ByteMatrix synsets;
  private final IntBuffer rows;

  FitVectors(ModelFile model) {
    roles = new ByteMatrix(model, ROLES);
    synsets = new ByteMatrix(model, SYNSETS);
    rows = model.ints(ROWS);
  }

  double fit(int role, Synset filler) {
    return 1 / (1 + Math.exp(-Vectors.dot(roles.row(role), synsets.row(rows.get(filler.index())))));
  }
}
