package org.framesense.store;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Remembers the results of a pure function. Words repeat, so a few thousand answer most calls; when
 * it is full it starts anew.
 */
public final class Memo<K, V> {
  private static final int CAPACITY = 30_000;

  private final Map<K, V> results = new ConcurrentHashMap<>();
  private final Function<K, V> function;

  public Memo(Function<K, V> function) {
    this.function = function;
  }

  /** Takes a short key; a long one is not worth the memory. */
  public V of(K key) {
    V result = results.get(key);
    if (result == null) {
      result = function.apply(key);
      if (results.size() >= CAPACITY) {
        results.clear();
      }
      if (!(key instanceof String text) || text.length() < 100) {
        results.put(key, result);
      }
    }
    return result;
  }
}
