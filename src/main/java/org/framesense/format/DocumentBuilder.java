package org.framesense.format;

import java.util.ArrayList;
import org.framesense.text.Document;
import java.util.List;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.apache.commons.lang3.StringUtils;
import org.framesense.text.Tag;
import org.framesense.text.Token;
import org.framesense.text.Typography;
import java.util.function.UnaryOperator;
/** Builds a document from a format that has tokens but no text: a line a sentence, tokens spaced. */
public final class DocumentBuilder {
  private final StringBuilder text = new StringBuilder();
  private final List<Sentence> sentences = new ArrayList<>();
  private final List<Token> tokens = new ArrayList<>();
  private int sentenceBegin;

  /** Appends a token to the open sentence. */
  public Span add(String form, String lemma, Tag tag) {
    text.append(tokens.isEmpty() ? "" : " ");
    Span span = new Span(text.length(), text.length() + form.length());
    text.append(form);
    tokens.add(new Token(span, Typography.plain(form), lemma, tag));
    return span;
  }

  /** Appends the words of a form that joins them by underscores or spaces; returns their span. */
  public Span addWords(String form, String lemma, Tag tag) {
    String[] words = StringUtils.split(form, "_ ");
    if (words.length < 2) {
      return add(form, lemma, tag);
    }
    int begin = add(words[0], "", tag == Tag.PROPN || tag == Tag.VERB ? tag : Tag.NONE).begin();
    for (int i = 1; i < words.length; i++) {
      add(words[i], "", tag == Tag.PROPN && Character.isUpperCase(words[i].charAt(0)) ? tag : Tag.NONE);
    }
    return new Span(begin, text.length());
  }

  /** The span of the tokens from one index up to another, which a file has named. */
  public static Span covering(List<Span> tokens, int from, int to) {
    if (from < 0 || from >= to || to > tokens.size()) {
      throw new IllegalArgumentException("the span of tokens " + from + " to " + to + " lies outside its sentence of " + tokens.size());
    }
    return new Span(tokens.get(from).begin(), tokens.get(to - 1).end());
  }

  /** Closes the open sentence, which the operator may give its labels. */
  public void endSentence(UnaryOperator<Sentence> labelled) {
    sentences.add(labelled.apply(new Sentence(new Span(sentenceBegin, text.length()), List.copyOf(tokens))));
    tokens.clear();
    sentenceBegin = text.append('\n').length();
  }

  public Document build(String id) {
    return new Document(id, text.toString(), List.copyOf(sentences));
  }
}
