package org.framesense.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.framesense.wordnet.NameClass;
import org.jspecify.annotations.Nullable;

/**
 * A sentence with the labels that it has so far.
 *
 * @param names the named entities that the host found; empty when it looked for none
 * @param governors for each token the index of its syntactic head, or -1; empty without a parse
 */
public record Sentence(
    Span span,
    List<Token> tokens,
    List<Name> names,
    List<Integer> governors,
    List<SenseLabel> senses,
    List<LinkLabel> links,
    List<FrameLabel> frames) {

  /** A named entity; its class is null when it is none of ours. */
  public record Name(Span span, @Nullable NameClass nameClass) {}

  public Sentence(Span span, List<Token> tokens) {
    this(span, tokens, List.of(), List.of(), List.of(), List.of(), List.of());
  }

  /** The sentence from the first of the tokens to the last. */
  public static Sentence of(List<Token> tokens) {
    return new Sentence(
        new Span(tokens.get(0).span().begin(), tokens.get(tokens.size() - 1).span().end()),
        List.copyOf(tokens));
  }

  public Sentence withTokens(List<Token> newTokens) {
    return new Sentence(span, newTokens, names, governors, senses, links, frames);
  }

  public Sentence withGovernors(List<Integer> newGovernors) {
    return new Sentence(span, tokens, names, newGovernors, senses, links, frames);
  }

  /**
   * A frame that its source gave no unit gets one from its first word, by which it can be resolved.
   */
  public Sentence withImpliedUnits() {
    return withFrames(
        frames.stream()
            .map(
                frame ->
                    frame.unit() != null || range(frame.span()).size() == 0
                        ? frame
                        : FrameLabel.given(
                            frame.parts(),
                            frame.frame(),
                            token(range(frame.span()).from()).lowerLemma() + ".",
                            frame.roles()))
            .toList());
  }

  public Sentence withSenses(List<SenseLabel> newSenses) {
    return new Sentence(span, tokens, names, governors, newSenses, links, frames);
  }

  public Sentence withLinks(List<LinkLabel> newLinks) {
    return new Sentence(span, tokens, names, governors, senses, newLinks, frames);
  }

  public Sentence withFrames(List<FrameLabel> newFrames) {
    return new Sentence(span, tokens, names, governors, senses, links, newFrames);
  }

  public int size() {
    return tokens.size();
  }

  public Token token(int index) {
    return tokens.get(index);
  }

  /** The token's tag; {@link Tag#NONE} outside the sentence. */
  public Tag tag(int index) {
    return index >= 0 && index < size() ? token(index).tag() : Tag.NONE;
  }

  /** The token's word in lower case; empty outside the sentence. */
  public String lowerWord(int index) {
    return index >= 0 && index < size() ? token(index).lowerWord() : "";
  }

  /** Its letters and digits in lower case, by which it is known under any tokenisation. */
  public String letters() {
    StringBuilder letters = new StringBuilder();
    tokens.forEach(
        token ->
            token
                .lowerWord()
                .chars()
                .filter(Character::isLetterOrDigit)
                .forEach(letters::appendCodePoint));
    return letters.toString();
  }

  public List<String> words() {
    return tokens.stream().map(Token::word).toList();
  }

  public Span span(Range range) {
    return new Span(token(range.from()).span().begin(), token(range.last()).span().end());
  }

  /** The tokens that overlap the span. */
  public Range range(Span covered) {
    return Range.covered(size(), i -> token(i).span(), covered);
  }

  /** The words as lexicons write them: spaced, but for hyphens and possessives. */
  public String phrase(Range range) {
    return range
        .indices()
        .mapToObj(i -> (i > range.from() ? separatorBefore(i) : "") + token(i).word())
        .collect(joining());
  }

  String separatorBefore(int index) {
    String word = lowerWord(index);
    return word.equals("-")
            || word.equals("'s")
            || word.equals("'")
            || word.equals(",")
            || token(index - 1).word().equals("-")
        ? ""
        : " ";
  }
}
