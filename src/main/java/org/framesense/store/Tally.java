package org.framesense.store;

import java.util.Collection;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Counts answers against gold answers. */
public final class Tally {
  private double right;
  private double answered;
  private double gold;

  public void add(double newRight, double newAnswered, double newGold) {
    right += newRight;
    answered += newAnswered;
    gold += newGold;
  }

  /** One question, with the answer to it, if any. */
  public <T> void add(@Nullable T answer, Collection<T> accepted) {
    add(answer != null && accepted.contains(answer) ? 1 : 0, answer == null ? 0 : 1, 1);
  }

  /** One decision to accept or reject. */
  public void add(boolean accepted, boolean deserved) {
    add(accepted && deserved ? 1 : 0, accepted ? 1 : 0, deserved ? 1 : 0);
  }

  /** Answers for each gold answer. */
  public double coverage() {
    return gold == 0 ? 0 : answered / gold;
  }

  public <T> void addAll(Set<T> answers, Set<T> expected) {
    add(
        (double) answers.stream().filter(expected::contains).count(),
        answers.size(),
        expected.size());
  }

  public double precision() {
    return answered == 0 ? 0 : right / answered;
  }

  public double recall() {
    return gold == 0 ? 0 : right / gold;
  }

  public double f1() {
    return right == 0 ? 0 : 2 * right / (answered + gold);
  }

  public long goldCount() {
    return Math.round(gold);
  }
}
