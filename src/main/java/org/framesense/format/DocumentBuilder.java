package org.framesense.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.framesense.text.Document;
import org.framesense.text.Range;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.text.Token;
import org.framesense.text.Typography;

/**
 * Builds a document from a format that has tokens but no text: a line a sentence, tokens spaced.
 */
public final class DocumentBuilder {
  private final StringBuilder text = new StringBuilder();
  private final List<Sentence> sentences = new ArrayList<>();
  private final List<Token> tokens = new ArrayList<>();
  private int sentenceBegin;
  private boolean joined;

  /** Leaves out the space before the next token. */
  public void joinNext() {
    joined = true;
  }

  /** Appends a token to the open sentence. */
  public Span add(String form, String lemma, Tag tag) {
    text.append(tokens.isEmpty() || joined ? "" : " ");
    joined = false;
    Span span = new Span(text.length(), text.length() + form.length());
    text.append(form);
    tokens.add(new Token(span, Typography.plain(form), lemma, tag));
    return span;
  }

  /** Appends tokens that have no lemma or tag yet. */
  public List<Span> addUntagged(List<String> forms) {
    return forms.stream().map(form -> add(form, "", Tag.NONE)).toList();
  }

  /** Appends the words of a form that joins them by underscores or spaces; returns their span. */
  public Span addWords(String form, String lemma, Tag tag) {
    String[] words = StringUtils.split(form, "_ ");
    if (words.length < 2) {
      return add(form, lemma, tag);
    }
    int begin = add(words[0], "", tag == Tag.PROPN || tag == Tag.VERB ? tag : Tag.NONE).begin();
    for (int i = 1; i < words.length; i++) {
      add(
          words[i],
          "",
          tag == Tag.PROPN && Character.isUpperCase(words[i].charAt(0)) ? tag : Tag.NONE);
    }
    return new Span(begin, text.length());
  }

  /** The span of the tokens from one index up to another, which a file has named. */
  public static Span covering(List<Span> tokens, int from, int to) {
    if (from < 0 || from >= to || to > tokens.size()) {
      throw new IllegalArgumentException(
          "the span of tokens "
              + from
              + " to "
              + to
              + " lies outside its sentence of "
              + tokens.size());
    }
    return new Span(tokens.get(from).begin(), tokens.get(to - 1).end());
  }

  /** The spans of the tokens with these indices, those next to each other as one. */
  public static List<Span> runs(List<Span> tokens, IntStream indices) {
    int[] sorted = indices.sorted().distinct().toArray();
    List<Span> runs = new ArrayList<>();
    int first = 0;
    for (int i = 0; i < sorted.length; i++) {
      if (i + 1 == sorted.length || sorted[i + 1] != sorted[i] + 1) {
        runs.add(covering(tokens, sorted[first], sorted[i] + 1));
        first = i + 1;
      }
    }
    return runs;
  }

  /** The indices of the tokens that a span covers. */
  public static Range range(List<Span> tokens, Span span) {
    return Range.covered(tokens.size(), tokens::get, span);
  }

  /** Closes the open sentence, which the operator may give its labels. */
  public void endSentence(UnaryOperator<Sentence> labelled) {
    sentences.add(
        labelled.apply(new Sentence(new Span(sentenceBegin, text.length()), List.copyOf(tokens))));
    tokens.clear();
    sentenceBegin = text.append('\n').length();
  }

  public Document build(String id) {
    return new Document(id, text.toString(), List.copyOf(sentences));
  }
}
