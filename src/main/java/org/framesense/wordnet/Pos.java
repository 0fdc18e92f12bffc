package org.framesense.wordnet;

import org.jspecify.annotations.Nullable;

/** WordNet's parts of speech. Satellites count as adjectives. */
public enum Pos {
  NOUN('n'),
  VERB('v'),
  ADJECTIVE('a'),
  ADVERB('r');

  private final char letter;

  Pos(char letter) {
    this.letter = letter;
  }

  public char letter() {
    return letter;
  }

  /** The position in WordNet's own order: nouns, verbs, adjectives, adverbs. */
  public int index() {
    return "nvar".indexOf(letter);
  }

  public static @Nullable Pos of(char letter) {
    return switch (Character.toLowerCase(letter)) {
      case 'n' -> NOUN;
      case 'v' -> VERB;
      case 'a', 's' -> ADJECTIVE;
      case 'r' -> ADVERB;
      default -> null;
    };
  }
}
