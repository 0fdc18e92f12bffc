package org.framesense.role;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.lang3.ArrayUtils;
import org.framesense.text.Range;

/** What the network makes of one target: for each role, a distribution over all spans and none. */
public final class SpanScores {
  /** A role by its number in the inventory, on some tokens. */
  public record Candidate(int role, Range range, double probability) {}

  private final int[] roles;
  private final int length;
  private final int offset;
  private final double[][] starts;
  private final double[][] ends;
  private final double[][] phrases;
  private final double[] present;

  /** For each role and first word, the probability of all the spans that start there. */
  private final double[][] opening;

  /** Reads the target's matrix, which starts at that row of the network's output. */
  SpanScores(float[] output, int firstRow, int slots, int[] roles, Range window) {
    this.roles = roles;
    length = window.size();
    offset = window.from();
    starts = exponentials(output, firstRow, roles.length, false);
    ends = exponentials(output, firstRow + slots, roles.length, false);
    phrases = exponentials(output, firstRow + 2 * slots, length, true);
    present = new double[roles.length];
    opening = new double[roles.length][length];
    for (int slot = 0; slot < roles.length; slot++) {
      double total = 0;
      for (int first = 0; first < length; first++) {
        double sum = 0;
        for (int last = first; last < length; last++) {
          sum += phrases[first][last] * ends[slot][last];
        }
        opening[slot][first] = starts[slot][first] * sum;
        total += opening[slot][first];
      }
      present[slot] = total / (1 + total);
      for (int first = 0; first < length; first++) {
        starts[slot][first] /= 1 + total;
        opening[slot][first] /= 1 + total;
      }
    }
  }

  private double[][] exponentials(float[] output, int firstRow, int rows, boolean fromDiagonal) {
    double[][] values = new double[rows][length];
    for (int row = 0; row < rows; row++) {
      for (int column = fromDiagonal ? row : 0; column < length; column++) {
        values[row][column] = Math.exp(output[(firstRow + row) * length + column]);
      }
    }
    return values;
  }

  public double probability(int role, Range range) {
    int slot = ArrayUtils.indexOf(roles, role);
    int first = range.from() - offset;
    int last = range.last() - offset;
    return first < 0 || last >= length
        ? 0
        : starts[slot][first] * phrases[first][last] * ends[slot][last];
  }

  /** The probability that the sentence has the role anywhere. */
  public double present(int role) {
    return present[ArrayUtils.indexOf(roles, role)];
  }

  /** The probabilities of all roles for these tokens, summed. */
  public double ofAnyRole(Range range) {
    return Arrays.stream(roles).mapToDouble(role -> probability(role, range)).sum();
  }

  /** The labels with at least that probability, likeliest first. */
  public List<Candidate> candidates(double least) {
    List<Candidate> candidates = new ArrayList<>();
    for (int slot = 0; slot < roles.length; slot++) {
      for (int first = 0; first < length && present[slot] >= least; first++) {
        for (int last = first; last < length && opening[slot][first] >= least; last++) {
          double probability = starts[slot][first] * phrases[first][last] * ends[slot][last];
          if (probability >= least) {
            candidates.add(
                new Candidate(
                    roles[slot], new Range(offset + first, offset + last + 1), probability));
          }
        }
      }
    }
    candidates.sort(Comparator.comparingDouble(candidate -> -candidate.probability()));
    return candidates;
  }
}
