package org.framesense.text;

import java.util.stream.IntStream;
/** The tokens of a sentence from one index up to another. */
public record Range(int from, int to) {
  public static Range of(int token) {
    return new Range(token, token + 1);
  }

  public int size() {
    return to - from;
  }

  public int last() {
    return to - 1;
  }

  public boolean overlaps(Range other) {
    return from < other.to && other.from < to;
  }

  public IntStream indices() {
    return IntStream.range(from, to);
  }
}
