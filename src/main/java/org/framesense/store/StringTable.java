package org.framesense.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.RandomAccess;

/**
 * Numbered strings, stored end to end as UTF-8. A table written in {@link #ORDER} is searchable.
 */
public final class StringTable extends AbstractList<String> implements RandomAccess {
  /** The order of code points, which is that of the stored bytes. */
  public static final Comparator<String> ORDER =
      (a, b) -> {
        for (int i = 0; i < Math.min(a.length(), b.length()); i++) {
          if (a.charAt(i) != b.charAt(i)) {
            return a.codePointAt(i) - b.codePointAt(i);
          }
        }
        return a.length() - b.length();
      };

  private final IntBuffer ends;
  private final ByteBuffer bytes;

  /**
   * Twice the number of the first string that starts with the key, plus 1 if it is the key; else
   * -2.
   */
  private final Memo<String, Integer> places = new Memo<>(this::place);

  StringTable(IntBuffer ends, ByteBuffer bytes) {
    this.ends = ends;
    this.bytes = bytes;
  }

  @Override
  public int size() {
    return ends.limit();
  }

  @Override
  public String get(int index) {
    byte[] string = new byte[ends.get(index) - start(index)];
    bytes.get(start(index), string);
    return new String(string, UTF_8);
  }

  /** The string's number, or -1. */
  public int find(String string) {
    int place = places.of(string);
    return place % 2 == 1 ? place / 2 : -1;
  }

  public boolean hasPrefix(String prefix) {
    return places.of(prefix) >= 0;
  }

  /** What follows the prefix in each string that has it. */
  public List<String> endingsOf(String prefix) {
    byte[] key = prefix.getBytes(UTF_8);
    List<String> endings = new ArrayList<>();
    for (int index = places.of(prefix) / 2;
        index >= 0 && index < size() && compare(index, key) == 0;
        index++) {
      endings.add(get(index).substring(prefix.length()));
    }
    return endings;
  }

  private int place(String prefix) {
    byte[] key = prefix.getBytes(UTF_8);
    int index = Search.first(size(), other -> compare(other, key) >= 0);
    return index == size() || compare(index, key) != 0
        ? -2
        : 2 * index + (ends.get(index) - start(index) == key.length ? 1 : 0);
  }

  /** Zero when the entry starts with the key. */
  private int compare(int index, byte[] key) {
    int start = start(index);
    int shared = Math.min(ends.get(index) - start, key.length);
    for (int i = 0; i < shared; i++) {
      int difference = Byte.compareUnsigned(bytes.get(start + i), key[i]);
      if (difference != 0) {
        return difference;
      }
    }
    return shared - key.length;
  }

  private int start(int index) {
    return index == 0 ? 0 : ends.get(index - 1);
  }
}
