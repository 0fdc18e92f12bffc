package org.framesense.text;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.framesense.format.CodePoints;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SegmentationTest {
  private static List<String> sentences(String text) {
    return SentenceSplitter.split(text).stream().map(sentence -> sentence.span().in(text)).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      quoteCharacter = '~',
      value = {
        "She didn’t go; I can't.=She did n't go ; I ca n't .",
        "Mr. Lee's U.S. e-mail cost $3,000.50!=Mr. Lee 's U.S. e-mail cost $ 3,000.50 !",
        "a well-known, coal-heated house=a well-known , coal - heated house",
        "See https://example.org/a?b, ok=See https://example.org/a?b , ok",
        "“Wait—no”=\" Wait -- no \""
      })
  void splitsWords(String text, String words) {
    assertThat(String.join(" ", Tokenizer.words(text))).isEqualTo(words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Dr. J. Smith left the U.S. in Jan. 1990. |He never came back.",
        "\"Is it late?\" she asked. |\"It is.\" |They left.",
        "A Heading\n|Its text starts here.",
        "no capitals here. |none at all",
        "He works for Acme Inc. |The firm is small.",
        "Buy:\n|- bread\n|- milk",
        "This line is wrapped at the usual width, just before the name\nLondon, and goes on.\r\n\r\n|a new paragraph"
      })
  void splitsSentencesAtTheBars(String marked) {
    assertThat(sentences(marked.replace("|", "")))
        .containsExactlyElementsOf(Arrays.stream(marked.split("\\|")).map(String::strip).toList());
  }

  @Test
  void cutsTextWithoutAFullStop() {
    assertThat(SentenceSplitter.split("word ".repeat(1000)))
        .extracting(Sentence::size)
        .containsExactly(400, 400, 200);
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of(
            "a", "Bb", "n't", "'s", " ", "\n", "\r\n", ".", "-", "\"", "1", ",", "😀", "e\u0301",
            "\u00a0", "\f", "Mr", "@", "www.", "?")
        .list()
        .ofMaxSize(40)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 2000)
  void tokensAreInOrderAndCoverEverythingButSpace(@ForAll("texts") String text) {
    List<Span> spans =
        SentenceSplitter.split(text).stream()
            .flatMap(sentence -> sentence.tokens().stream())
            .map(Token::span)
            .toList();
    assertThat(spans).isSorted().allMatch(span -> span.length() > 0);
    assertThat(spans.stream().map(span -> span.in(text)).collect(joining()))
        .isEqualTo(text.replaceAll("[\\s\\u00a0]", ""));
    CodePoints codePoints = new CodePoints(text);
    assertThat(spans)
        .allMatch(span -> codePoints.before(span.end()) == text.codePointCount(0, span.end()));
  }
}
