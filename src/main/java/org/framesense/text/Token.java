package org.framesense.text;

import java.util.Locale;

/**
 * A word or punctuation mark.
 *
 * @param word its text in plain typography, see {@link Typography}
 * @param lemma empty until it is known
 */
public record Token(Span span, String word, String lemma, Tag tag) {
  /** A token without tag and lemma. */
  public static Token of(String text, int begin, int end) {
    return new Token(
        new Span(begin, end), Typography.plain(text.substring(begin, end)), "", Tag.NONE);
  }

  public Token with(Tag newTag) {
    return newTag == tag ? this : new Token(span, word, lemma, newTag);
  }

  public Token withLemma(String newLemma) {
    return new Token(span, word, newLemma, tag);
  }

  public String lowerWord() {
    return word.toLowerCase(Locale.ROOT);
  }

  /** The lemma as lexicons hold it. */
  public String lowerLemma() {
    return lemma.toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  public boolean isCapitalised() {
    return !word.isEmpty() && Character.isUpperCase(word.codePointAt(0));
  }
}
