package org.framesense.neural;

import java.util.List;

/** A source of encoder states: the encoder itself, or a cache in front of it. */
public interface Encodings {
  Encoding encode(List<String> words);
}
