package org.framesense.neural;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** BERT's uncased tokeniser, for one word at a time. */
final class WordPiece {
  static final int UNKNOWN = 100;
  static final int START = 101;
  static final int END = 102;
  private static final int LONGEST_WORD = 100;
  private static final Pattern DROPPED =
      Pattern.compile("[\\p{Mn}\\p{Cf}\\p{Co}\\uFFFD[\\p{Cc}&&[^\\t\\n\\r]]]");
  private static final String SINGLE =
      "\\p{Punct}\\p{P}\\u3400-\\u4DBF\\u4E00-\\u9FFF\\uF900-\\uFAFF\\x{20000}-\\x{2FA1F}";
  private static final Pattern PART =
      Pattern.compile("[" + SINGLE + "]|[^\\s\\p{Z}" + SINGLE + "]+");

  private final Map<String, Integer> vocabulary = new HashMap<>(64_000);

  WordPiece(byte[] tokenizerJson) throws IOException {
    try (JsonParser json = new JsonFactory().createParser(tokenizerJson)) {
      while (json.nextToken() != null) {
        if (json.currentToken() == JsonToken.START_OBJECT && "vocab".equals(json.currentName())) {
          for (String piece = json.nextFieldName(); piece != null; piece = json.nextFieldName()) {
            vocabulary.put(piece, json.nextIntValue(UNKNOWN));
          }
        }
      }
    }
  }

  /** At least one piece, so that every word has a state. */
  int[] pieces(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    Integer whole = vocabulary.get(lower);
    if (whole != null && !lower.startsWith("##") && !lower.startsWith("[unused")) {
      return new int[] {whole};
    }
    String plain = DROPPED.matcher(Normalizer.normalize(lower, Normalizer.Form.NFD)).replaceAll("");
    int[] pieces =
        PART.matcher(plain).results().flatMapToInt(part -> split(part.group())).toArray();
    return pieces.length == 0 ? new int[] {UNKNOWN} : pieces;
  }

  private IntStream split(String part) {
    if (part.codePointCount(0, part.length()) > LONGEST_WORD) {
      return IntStream.of(UNKNOWN);
    }
    IntStream.Builder pieces = IntStream.builder();
    for (int start = 0; start < part.length(); ) {
      int end = part.length() + 1;
      Integer piece = null;
      while (piece == null && --end > start) {
        piece = vocabulary.get((start > 0 ? "##" : "") + part.substring(start, end));
      }
      if (piece == null) {
        return IntStream.of(UNKNOWN);
      }
      pieces.add(piece);
      start = end;
    }
    return pieces.build();
  }
}
