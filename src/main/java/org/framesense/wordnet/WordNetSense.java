package org.framesense.wordnet;

import java.util.Locale;

/** One lemma in one synset. */
public record WordNetSense(int index) {
  public Synset synset() {
    return new Synset(Tables.SYNSETS.get(index));
  }

  /** As the synset writes it, with capitals and spaces. */
  public String spelling() {
    return Tables.SPELLINGS.get(index);
  }

  public String lemma() {
    return spelling().toLowerCase(Locale.ROOT);
  }

  public boolean isCapitalised() {
    return Character.isUpperCase(spelling().charAt(0));
  }

  public String key() {
    return lemma().replace(' ', '_') + "%" + Tables.KEY_ENDINGS.get(index);
  }

  /** How often WordNet's concordances use this sense. */
  public int tagCount() {
    return Tables.TAG_COUNTS.get(index);
  }

  /** The sense number, from 1. */
  public int rank() {
    return WordNet.senses(lemma(), synset().pos()).indexOf(this) + 1;
  }

  /** Like {@code dog#n#1}. */
  public String name() {
    return lemma().replace(' ', '_') + "#" + synset().pos().letter() + "#" + rank();
  }

  @Override
  public String toString() {
    return key();
  }
}
