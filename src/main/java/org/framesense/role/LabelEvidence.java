package org.framesense.role;

import static org.framesense.neural.Vectors.flag;

import java.util.List;
import org.framesense.framenet.FrameInventory;
import org.framesense.neural.Vectors;
import org.framesense.preference.Filler;
import org.framesense.preference.FitMeasure;
import org.framesense.preference.Preferences;
import org.framesense.text.FrameLabel;
import org.framesense.text.Range;
import org.framesense.text.Sentence;

/** What speaks for and against the role labels that one target could have. */
public final class LabelEvidence {
  private static final double LEAST_PROBABILITY = 0.08;

  private final Sentence sentence;
  private final Range target;
  private final SpanScores scores;
  private final FrameInventory inventory;
  private final List<SpanScores.Candidate> candidates;

  LabelEvidence(Sentence sentence, FrameLabel frame, SpanScores scores, FrameInventory inventory) {
    this.sentence = sentence;
    this.scores = scores;
    this.inventory = inventory;
    target = sentence.range(frame.span());
    candidates = scores.candidates(LEAST_PROBABILITY);
  }

  /** The labels that the network finds worth a thought, likeliest first. */
  public List<SpanScores.Candidate> candidates() {
    return candidates;
  }

  /** The network's opinion of a label and of its rivals. */
  public float[] ofNetwork(int role, Range range) {
    double probability = scores.probability(role, range);
    double rivalSpan = 0;
    double rivalRole = 0;
    double nearly = 0;
    for (SpanScores.Candidate other : candidates) {
      boolean overlaps = other.range().overlaps(range);
      if (other.role() != role) {
        rivalRole = Math.max(rivalRole, overlaps ? other.probability() : 0);
      } else if (!other.range().equals(range)) {
        rivalSpan = Math.max(rivalSpan, other.probability());
        nearly += overlaps ? other.probability() : 0;
      }
    }
    return new float[] {
      (float) probability,
      (float) Math.log((probability + 1e-4) / (1.01 - probability)),
      (float) scores.present(role),
      (float) Math.min(1.2, scores.ofAnyRole(range)),
      (float) rivalSpan,
      (float) rivalRole,
      (float) nearly,
      flag(probability > rivalRole && probability > rivalSpan),
      flag(inventory.isCore(role)),
      flag(range.equals(target)),
      Vectors.logCount(range.size())
    };
  }

  /** Whether the filler has a fit to the role, and which. The sentence must have senses. */
  public float[] ofFit(int role, Range range) {
    Double fit =
        Preferences.load(null)
            .fit(
                inventory.role(role),
                Filler.of(sentence, sentence.span(range)).synset(),
                FitMeasure.CALIBRATED);
    return fit == null
        ? new float[3]
        : new float[] {1, fit.floatValue() - 0.5f, (float) Math.log(fit + 0.01)};
  }
}
