package org.framesense.text;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.framesense.store.Search;

/** The tokens of a sentence from one index up to another. */
public record Range(int from, int to) {
  public static Range of(int token) {
    return new Range(token, token + 1);
  }

  /** Those of some ordered spans that overlap another. */
  public static Range covered(int count, IntFunction<Span> spans, Span by) {
    int from = Search.first(count, i -> spans.apply(i).end() > by.begin());
    return new Range(
        from, Math.max(from, Search.first(count, i -> spans.apply(i).begin() >= by.end())));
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
