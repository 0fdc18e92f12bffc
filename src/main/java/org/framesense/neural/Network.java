package org.framesense.neural;

/** A network, defined once for training and for use. */
public interface Network {
  <T> T apply(Ops<T> ops);
}
