package org.framesense.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.framesense.wordnet.Morphology;
import org.framesense.wordnet.Pos;

/**
 * Splits English text as the Penn Treebank does ("did", "n't"), except that a hyphenated word stays
 * whole only when it is a word of its own.
 */
public final class Tokenizer {
  private static final String LETTER = "[\\p{L}\\p{M}\\p{N}\\u00AD]";
  private static final String SPACE = "\\s\\p{Z}\\p{Cc}\\p{Cf}";
  private static final Pattern SPACED = Pattern.compile("[^\\s\\p{Z}\\p{Cc}\\uFEFF]++");
  private static final Pattern TOKEN =
      Pattern.compile(
          String.join(
              "|",
              "(?:https?://|www\\.)[^" + SPACE + "<>\"]{0,2000}[\\p{Alnum}/]",
              "(?=[\\w.+-]{1,64}+@)[\\w.+-]++@[\\w-]{1,64}+(?:\\.[\\w-]{1,64}+){1,8}",
              "(?:\\p{L}\\.){2,8}+(?!\\p{L}{2})|(?i:ph\\.d\\.)",
              "\\p{N}{1,20}+(?:[.,:/]\\p{N}{1,20}+){1,8}+\\p{L}{0,2}+(?!\\p{L})",
              "(?<word>"
                  + LETTER
                  + "++(?:(?:[-‐‑'’ʼ]|(?<=\\p{Lu})&(?=\\p{Lu})|\\.(?=(?:com|org|net|edu|gov)\\b))"
                  + LETTER
                  + "++){0,12}+)",
              "\\.{2,}+|-{2,}+|``|''|[!?]++",
              "[:;]-?[()DP](?!\\p{L})",
              "[^"
                  + SPACE
                  + "][\\p{M}\\x{1F3FB}-\\x{1F3FF}]{0,8}+(?:\\u200D[^"
                  + SPACE
                  + "]\\p{M}?){0,8}+"));
  private static final Pattern CLITIC =
      Pattern.compile("(?i)(?<=.)(?:n['’ʼ]t|['’ʼ](?:s|m|d|re|ve|ll)|(?<=^can)not)$");
  private static final Pattern HYPHEN = Pattern.compile("[-‐‑]");
  private static final Set<String> PREFIXES =
      Set.of(
          "anti", "co", "counter", "de", "e", "ex", "inter", "mid", "multi", "neo", "non", "post",
          "pre", "pro", "re", "semi", "sub", "un", "al");

  private Tokenizer() {}

  public static List<Token> tokenize(String text, Span within) {
    List<Token> tokens = new ArrayList<>();
    Matcher match = TOKEN.matcher(text);
    for (int at = within.begin(); match.region(at, within.end()).find(); ) {
      at = match.end();
      if (match.start("word") < 0) {
        tokens.add(Token.of(text, match.start(), at));
      } else if (at < within.end()
          && text.charAt(at) == '.'
          && !text.startsWith("..", at)
          && Abbreviations.takesStop(text, match.start(), at)) {
        tokens.add(Token.of(text, match.start(), ++at));
      } else {
        addWord(text, match.start(), at, tokens);
      }
    }
    return tokens;
  }

  /** The tokens of text that is already tokenised by spaces. */
  public static List<Token> splitAtSpaces(String text, Span within) {
    return SPACED
        .matcher(text)
        .region(within.begin(), within.end())
        .results()
        .map(match -> Token.of(text, match.start(), match.end()))
        .toList();
  }

  /** The words of a definition or title, for the encoder. */
  public static List<String> words(String text) {
    return tokenize(text, new Span(0, text.length())).stream().map(Token::word).toList();
  }

  private static void addWord(String text, int begin, int end, List<Token> tokens) {
    Matcher clitic = CLITIC.matcher(text).region(begin, end);
    if (clitic.find()) {
      addWord(text, begin, clitic.start(), tokens);
      tokens.add(Token.of(text, clitic.start(), end));
      return;
    }
    int start = begin;
    Matcher hyphen = HYPHEN.matcher(text).region(begin, end);
    if (hyphen.find() && !isOneWord(Token.of(text, begin, end).lowerWord())) {
      do {
        tokens.add(Token.of(text, start, hyphen.start()));
        tokens.add(Token.of(text, hyphen.start(), hyphen.end()));
        start = hyphen.end();
      } while (hyphen.find());
    }
    if (start < end) {
      tokens.add(Token.of(text, start, end));
    }
  }

  private static boolean isOneWord(String hyphenated) {
    return PREFIXES.contains(StringUtils.substringBefore(hyphenated, '-'))
        || hyphenated.matches(".*-\\d+")
        || Lemmatizer.spellings(hyphenated).stream()
            .anyMatch(
                spelling ->
                    !spelling.contains(" ")
                        && Arrays.stream(Pos.values())
                            .anyMatch(pos -> !Morphology.lemmas(spelling, pos).isEmpty()));
  }
}
