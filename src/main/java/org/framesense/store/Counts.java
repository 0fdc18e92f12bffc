package org.framesense.store;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** How often each key was seen, in order of first sight. */
public final class Counts<K> {
  private final Map<K, Integer> counts = new LinkedHashMap<>();
  private int total;

  public static <K> Counts<K> of(Stream<K> keys) {
    Counts<K> counted = new Counts<>();
    keys.forEachOrdered(counted::add);
    return counted;
  }

  /** Returns the new count. */
  public int add(K key) {
    add(key, 1);
    return get(key);
  }

  public void add(K key, int times) {
    counts.merge(key, times, Integer::sum);
    total += times;
  }

  public int total() {
    return total;
  }

  public int get(K key) {
    return counts.getOrDefault(key, 0);
  }

  public Stream<K> atLeast(int times) {
    return counts.keySet().stream().filter(key -> get(key) >= times);
  }

  /** The keys by falling count. */
  public List<K> ranked() {
    return atLeast(1).sorted(Comparator.comparingInt(key -> -get(key))).toList();
  }
}
