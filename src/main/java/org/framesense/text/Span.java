package org.framesense.text;

/** A stretch of a document's text. */
public record Span(int begin, int end) implements Comparable<Span> {
  public boolean overlaps(Span other) {
    return begin < other.end && other.begin < end;
  }

  public boolean contains(Span other) {
    return begin <= other.begin && other.end <= end;
  }

  public int length() {
    return end - begin;
  }

  public String in(String text) {
    return text.substring(begin, end);
  }

  /** By start; of two that start together, the longer first. */
  @Override
  public int compareTo(Span other) {
    return begin != other.begin
        ? Integer.compare(begin, other.begin)
        : Integer.compare(other.end, end);
  }
}
