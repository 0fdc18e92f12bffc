package org.framesense.role;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.framesense.framenet.FrameInventory;
import org.framesense.text.FrameLabel;
import org.framesense.text.RoleLabel;
import org.framesense.text.Sentence;

/** Picks a consistent set from a target's candidate labels. */
public final class RoleDecoder {
  /** A role that another requires is taken on less evidence. */
  static final double LEAST_FOR_REQUIRED = 0.1;

  private RoleDecoder() {}

  /**
   * Takes the likeliest first, so that no role repeats, no spans overlap and no role excludes
   * another. A role that requires another brings that in, and without it must be sure of itself,
   * since FrameNet lets a required role go unexpressed.
   */
  public static List<SpanScores.Candidate> decode(
      List<SpanScores.Candidate> candidates, double threshold, FrameInventory inventory) {
    List<SpanScores.Candidate> ranked =
        candidates.stream()
            .sorted(Comparator.comparingDouble(candidate -> -candidate.probability()))
            .toList();
    List<SpanScores.Candidate> chosen = new ArrayList<>();
    ranked.stream()
        .filter(candidate -> candidate.probability() >= threshold)
        .forEach(candidate -> add(candidate, chosen, inventory));
    for (SpanScores.Candidate label : List.copyOf(chosen)) {
      for (int required : inventory.requiredBy(label.role())) {
        ranked.stream()
            .filter(
                candidate ->
                    candidate.role() == required && candidate.probability() >= LEAST_FOR_REQUIRED)
            .forEach(candidate -> add(candidate, chosen, inventory));
        if (label.probability() < 0.5
            && chosen.stream().noneMatch(other -> other.role() == required)) {
          chosen.remove(label);
        }
      }
    }
    chosen.sort(Comparator.comparingInt(label -> label.range().from()));
    return chosen;
  }

  private static void add(
      SpanScores.Candidate candidate, List<SpanScores.Candidate> chosen, FrameInventory inventory) {
    if (chosen.stream()
        .noneMatch(
            other ->
                other.role() == candidate.role()
                    || other.range().overlaps(candidate.range())
                    || inventory.excludeEachOther(other.role(), candidate.role()))) {
      chosen.add(candidate);
    }
  }

  /** The frame with these roles, named as its own release names them. */
  public static FrameLabel labelled(
      Sentence sentence,
      FrameLabel frame,
      List<SpanScores.Candidate> chosen,
      FrameInventory inventory) {
    return frame.withRoles(
        chosen.stream()
            .map(
                label ->
                    new RoleLabel(
                        sentence.span(label.range()),
                        inventory.nameFor(frame, inventory.role(label.role())),
                        label.probability()))
            .toList());
  }
}
