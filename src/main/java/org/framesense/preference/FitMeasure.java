package org.framesense.preference;

import java.util.List;
import java.util.Locale;
import org.framesense.neural.Vectors;
import org.framesense.wordnet.Similarity;
import org.framesense.wordnet.Synset;
import org.jspecify.annotations.Nullable;

/** How a filler is scored against a role. All but the first are the paper's. */
public enum FitMeasure {
  /** The probability that it is a true filler rather than one drawn from all roles' fillers. */
  CALIBRATED(null),

  /** The probability that the role lists for the filler's own synset. */
  EXACT(null),
  PATH(Similarity.PATH),
  WUP(Similarity.WUP),
  LIN(Similarity.LIN),
  JCN(Similarity.JCN);

  private final @Nullable Similarity similarity;

  FitMeasure(@Nullable Similarity similarity) {
    this.similarity = similarity;
  }

  /** The paper's score: the best of the role's synsets, by similarity times probability. */
  double score(Synset filler, List<Preference> preferences) {
    return preferences.stream()
        .mapToDouble(
            preference ->
                preference.probability()
                    * (similarity == null
                        ? Vectors.flag(filler.equals(preference.synset()))
                        : similarity.of(filler, preference.synset())))
        .max()
        .orElse(0);
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
