package org.framesense.text;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What validation made of a role label.
 *
 * @param score what was compared with the threshold; null for a label that could not be judged
 * @param repair the label that should stand in its place, when the outcome says so
 */
public record Verdict(
    Outcome outcome, @Nullable Double score, String reason, @Nullable RoleLabel repair) {
  /** Only rejected labels leave the output. */
  public enum Outcome {
    ACCEPTED,
    REJECTED,
    REPAIRED,
    UNJUDGED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static Verdict unjudged(String reason) {
    return new Verdict(Outcome.UNJUDGED, null, reason, null);
  }

  /** What is left of a label: itself, its repair, or nothing. */
  public static Optional<RoleLabel> applied(RoleLabel label) {
    Verdict verdict = label.verdict();
    return verdict == null
        ? Optional.of(label)
        : verdict.outcome == Outcome.REJECTED
            ? Optional.empty()
            : Optional.of(requireNonNullElse(verdict.repair, label));
  }
}
