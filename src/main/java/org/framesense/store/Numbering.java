package org.framesense.store;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives each distinct key the next number from 0. */
public final class Numbering<K> {
  private final Map<K, Integer> numbers = new LinkedHashMap<>();

  public int of(K key) {
    return numbers.computeIfAbsent(key, unused -> numbers.size());
  }

  /** The keys, in order of their numbers. */
  public List<K> keys() {
    return List.copyOf(numbers.keySet());
  }
}
