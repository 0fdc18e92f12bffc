package org.framesense.wordnet;

import java.util.Locale;

/**
 * The similarity of two nouns or two verbs, as WordNet::Similarity defines it: with a root above
 * each part of speech, and with lengths counted in nodes.
 */
public enum Similarity {
  /** One over the length of the shortest path through a common ancestor. */
  PATH,

  /** Wu and Palmer: twice the depth of the deepest common ancestor over the depths of both. */
  WUP,

  /** Lin: twice the information that they share over the information of both. */
  LIN,

  /** Jiang and Conrath: one over the information that they do not share. */
  JCN;

  /** 0 for synsets that are not both nouns or both verbs. */
  public double of(Synset a, Synset b) {
    return Taxonomy.similarity(this, a.index(), b.index());
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
