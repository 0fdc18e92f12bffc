package org.framesense.text;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A frame and its roles.
 *
 * @param parts the target: one span, or several as in "woke them up"
 * @param frame empty for a target that is marked but has no frame yet
 * @param induced whether FrameNet lacks the word, which reached the frame through its sense
 */
public record FrameLabel(
    List<Span> parts,
    String frame,
    @Nullable String unit,
    @Nullable Double score,
    boolean induced,
    List<RoleLabel> roles) {
  /** A label from a corpus or a parser. */
  public static FrameLabel given(
      List<Span> parts, String frame, @Nullable String unit, List<RoleLabel> roles) {
    return new FrameLabel(parts, frame, unit, null, false, roles);
  }

  /** The first part. */
  public Span span() {
    return parts.get(0);
  }

  /** The roles that stand once their verdicts are applied. */
  public Stream<RoleLabel> standingRoles() {
    return roles.stream().flatMap(role -> Verdict.applied(role).stream());
  }

  public FrameLabel withRoles(List<RoleLabel> newRoles) {
    return new FrameLabel(parts, frame, unit, score, induced, newRoles);
  }

  /** PropBank's predicates, such as "eat.01", share FrameNet's types but are another layer. */
  public boolean isPropBank() {
    return frame.contains(".");
  }
}
