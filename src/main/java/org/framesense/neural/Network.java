package org.framesense.neural;

/** A network, defined once for training and for use. */
public interface Network {
  <T> T apply(Ops<T> ops);

  /** Whether each call holds one sentence, so that its rows may affect each other's rounding. */
  default boolean runsBySentence() {
    return true;
  }
}
