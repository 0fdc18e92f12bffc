package org.framesense.role;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.framesense.text.Range;

/**
 * What the network makes of one target: for each role, a distribution over all spans and none. A
 * span's weight is the product of its start's, its end's and its own as a phrase; that of none is
 * 1.
 */
public final class SpanScores {
  /** A role whose spans cannot weigh more than this together is not worth summing exactly. */
  private static final double NEGLIGIBLE = 1e-4;

  /** A role by its number in the inventory, on some tokens. */
  public record Candidate(int role, Range range, double probability) {}

  private final float[] weights;
  private final int[] roles;
  private final int length;
  private final int offset;
  private final int starts;
  private final int ends;
  private final int phrases;
  private final double[] totals;

  /** Reads the target's matrix, which starts at that row of the network's output. */
  SpanScores(float[] weights, int firstRow, int slots, int[] roles, Range window) {
    this.weights = weights;
    this.roles = roles;
    length = window.size();
    offset = window.from();
    starts = firstRow * length;
    ends = starts + slots * length;
    phrases = ends + slots * length;
    double[] heaviest = new double[length];
    for (int first = 0; first < length; first++) {
      for (int at = phrases + first * length + first; at < phrases + (first + 1) * length; at++) {
        heaviest[first] = weights[at] > heaviest[first] ? weights[at] : heaviest[first];
      }
    }
    totals = new double[roles.length];
    for (int slot = 0; slot < roles.length; slot++) {
      double laterEnds = 0;
      for (int first = length - 1; first >= 0; first--) {
        laterEnds += weights[ends + slot * length + first];
        if (weights[starts + slot * length + first] * heaviest[first] * laterEnds
            > NEGLIGIBLE / length) {
          for (int last = first; last < length; last++) {
            totals[slot] += weight(slot, first, last);
          }
        }
      }
    }
  }

  private double weight(int slot, int first, int last) {
    return (double) weights[starts + slot * length + first]
        * weights[phrases + first * length + last]
        * weights[ends + slot * length + last];
  }

  public double probability(int role, Range range) {
    return ofSlot(ArrayUtils.indexOf(roles, role), range);
  }

  private double ofSlot(int slot, Range range) {
    return range.from() < offset || range.to() > offset + length
        ? 0
        : weight(slot, range.from() - offset, range.last() - offset) / (1 + totals[slot]);
  }

  /** The probability that the sentence has the role anywhere. */
  public double present(int role) {
    return 1 - 1 / (1 + totals[ArrayUtils.indexOf(roles, role)]);
  }

  /** The probabilities of all roles for these tokens, summed. */
  public double ofAnyRole(Range range) {
    double sum = 0;
    for (int slot = 0; slot < roles.length; slot++) {
      sum += ofSlot(slot, range);
    }
    return sum;
  }

  /** The labels with at least that probability, likeliest first. */
  public List<Candidate> candidates(double least) {
    List<Candidate> candidates = new ArrayList<>();
    for (int slot = 0; slot < roles.length; slot++) {
      double enough = least * (1 + totals[slot]);
      for (int first = 0; first < length && totals[slot] >= enough; first++) {
        for (int last = first; last < length; last++) {
          if (weight(slot, first, last) >= enough) {
            candidates.add(
                new Candidate(
                    roles[slot],
                    new Range(offset + first, offset + last + 1),
                    weight(slot, first, last) / (1 + totals[slot])));
          }
        }
      }
    }
    candidates.sort(Comparator.comparingDouble(candidate -> -candidate.probability()));
    return candidates;
  }
}
