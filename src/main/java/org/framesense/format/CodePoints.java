package org.framesense.format;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Converts a text's UTF-16 offsets to code points, which is how other languages count. */
public final class CodePoints {
  /** The offsets just after each pair of surrogates. */
  private final int[] pairEnds;

  public CodePoints(String text) {
    pairEnds =
        IntStream.range(1, text.length())
            .filter(i -> Character.isSurrogatePair(text.charAt(i - 1), text.charAt(i)))
            .map(i -> i + 1)
            .toArray();
  }

  public int before(int offset) {
    int found = Arrays.binarySearch(pairEnds, offset);
    return offset - (found >= 0 ? found + 1 : -found - 1);
  }
}
