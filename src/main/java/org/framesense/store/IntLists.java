package org.framesense.store;

import java.nio.IntBuffer;

/** Numbered lists of integers, stored end to end. */
public final class IntLists {
  private final IntBuffer ends;
  private final IntBuffer values;

  IntLists(IntBuffer ends, IntBuffer values) {
    this.ends = ends;
    this.values = values;
  }

  public int size() {
    return ends.limit();
  }

  public int[] get(int index) {
    int start = index == 0 ? 0 : ends.get(index - 1);
    int[] list = new int[ends.get(index) - start];
    values.get(start, list);
    return list;
  }
}
