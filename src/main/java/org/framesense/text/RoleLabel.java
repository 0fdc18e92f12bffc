package org.framesense.text;

import org.framesense.wordnet.Synset;
import org.jspecify.annotations.Nullable;

/**
 * One span of a role.
 *
 * @param fit how well the filler suits the role; null, not 0, when that cannot be said
 */
public record RoleLabel(
    Span span,
    String role,
    @Nullable Double score,
    @Nullable String head,
    @Nullable Synset synset,
    @Nullable Double fit,
    @Nullable Verdict verdict) {
  public RoleLabel(Span span, String role) {
    this(span, role, null);
  }

  public RoleLabel(Span span, String role, @Nullable Double score) {
    this(span, role, score, null, null, null, null);
  }

  public RoleLabel withFiller(String newHead, @Nullable Synset newSynset, @Nullable Double newFit) {
    return new RoleLabel(span, role, score, newHead, newSynset, newFit, verdict);
  }

  public RoleLabel with(Verdict newVerdict) {
    return new RoleLabel(span, role, score, head, synset, fit, newVerdict);
  }
}
