package org.framesense.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds the sentences of running text. A blank line always ends one; a single line break does only
 * when it is not a hard wrap, as after a heading or a list item.
 */
public final class SentenceSplitter {
  /** Text without a full stop is cut at this many tokens, which keeps time and memory linear. */
  public static final int MAX_TOKENS = 400;

  /** Wrapped text has lines within these widths. */
  private static final int NARROWEST_WRAP = 45;

  private static final int WIDEST_WRAP = 130;

  private static final Pattern BREAK = Pattern.compile("\\R");
  private static final Pattern STOP = Pattern.compile("[.!?]+");
  private static final Set<String> CLOSERS = Set.of("\"", "'", ")", "]");
  private static final Set<String> BULLETS = Set.of("-", "*", "•", "#");
  private static final Set<String> OPENERS =
      Set.of(
          "The", "A", "An", "It", "He", "She", "They", "We", "I", "You", "But", "And", "In", "This",
          "That", "There", "These", "If", "When", "His", "Her", "However");
  private static final Set<String> JOINERS =
      Set.of(
          ",", "the", "a", "an", "of", "and", "or", "to", "in", "on", "at", "by", "for", "with",
          "from", "that", "is", "was");

  private final String text;
  private final List<Token> tokens;

  private SentenceSplitter(String text, List<Token> tokens) {
    this.text = text;
    this.tokens = tokens;
  }

  public static List<Sentence> split(String text) {
    return split(text, Tokenizer.tokenize(text, new Span(0, text.length())));
  }

  /** Groups tokens that are already known. */
  public static List<Sentence> split(String text, List<Token> tokens) {
    return new SentenceSplitter(text, tokens).sentences();
  }

  private List<Sentence> sentences() {
    List<Sentence> sentences = new ArrayList<>();
    int first = 0;
    int lineBegin = 0;
    for (int next = 1; next <= tokens.size(); next++) {
      boolean ends = next == tokens.size() || next - first == MAX_TOKENS;
      if (next < tokens.size()) {
        long breaks =
            touches(next)
                ? 0
                : BREAK.matcher(text).region(end(next - 1), begin(next)).results().count();
        ends |=
            breaks > 1
                || (breaks == 1 && endsWithLine(end(next - 1) - lineBegin, next))
                || endsWithStop(first, next);
        lineBegin = breaks > 0 ? begin(next) : lineBegin;
      }
      if (ends) {
        sentences.add(Sentence.of(tokens.subList(first, next)));
        first = next;
      }
    }
    return sentences;
  }

  private boolean endsWithLine(int width, int next) {
    Token last = tokens.get(next - 1);
    Token following = tokens.get(next);
    if (BULLETS.contains(following.word())) {
      return true;
    }
    boolean wrapped = width + following.span().length() >= NARROWEST_WRAP && width <= WIDEST_WRAP;
    return following.isCapitalised()
        && !JOINERS.contains(last.lowerWord())
        && !Abbreviations.isTitle(last.word())
        && (!wrapped || (OPENERS.contains(following.word()) && !following.word().equals("I")));
  }

  private boolean endsWithStop(int first, int next) {
    int last = next - 1;
    while (last > first && CLOSERS.contains(word(last)) && touches(last)) {
      last--;
    }
    if (!STOP.matcher(word(last)).matches()) {
      return word(last).endsWith(".")
          && !Abbreviations.isTitle(word(last))
          && !touches(next)
          && OPENERS.contains(word(next));
    }
    if (touches(next)) {
      return last == next - 1 && tokens.get(next).isCapitalised() && word(next).length() > 1;
    }
    if (last == first + 1 && StringUtils.isNumeric(word(first))) {
      return false;
    }
    // Lower case goes on after a quoted question or an ellipsis, and starts a careless sentence.
    boolean lowerCase = Character.isLowerCase(text.charAt(begin(next)));
    return !STOP.matcher(word(next)).matches()
        && !word(next).equals(",")
        && (!lowerCase
            || (last == next - 1
                && !word(last).startsWith("..")
                && (word(last).equals(".") || !tokens.get(first).isCapitalised())));
  }

  private boolean touches(int index) {
    return end(index - 1) >= begin(index);
  }

  private String word(int index) {
    return tokens.get(index).word();
  }

  private int begin(int index) {
    return tokens.get(index).span().begin();
  }

  private int end(int index) {
    return tokens.get(index).span().end();
  }
}
