package org.framesense.wordnet;

import java.util.Arrays;

/** WordNet's pointers. Those between words are kept as pointers between their synsets. */
public enum Relation {
  HYPERNYM("@"),
  INSTANCE_OF("@i"),
  HYPONYM("~"),
  INSTANCE("~i"),
  ANTONYM("!"),
  SIMILAR_TO("&"),
  MEMBER_OF("#m"),
  SUBSTANCE_OF("#s"),
  PART_OF("#p"),
  MEMBER("%m"),
  SUBSTANCE("%s"),
  PART("%p"),
  ATTRIBUTE("="),
  DERIVATION("+"),
  PERTAINYM("\\"),
  PARTICIPLE_OF("<"),
  ENTAILMENT("*"),
  CAUSE(">"),
  SEE_ALSO("^"),
  VERB_GROUP("$"),
  TOPIC(";c"),
  REGION(";r"),
  USAGE(";u"),
  IN_TOPIC("-c"),
  IN_REGION("-r"),
  IN_USAGE("-u");

  private final String symbol;

  Relation(String symbol) {
    this.symbol = symbol;
  }

  static Relation of(String symbol) {
    return Arrays.stream(values())
        .filter(relation -> relation.symbol.equals(symbol))
        .findFirst()
        .orElseThrow();
  }

  /** The table is compiled by the build that reads it, so the order of constants may change. */
  @SuppressWarnings("EnumOrdinal")
  int code() {
    return ordinal();
  }
}
