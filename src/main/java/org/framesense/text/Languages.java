package org.framesense.text;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.framesense.store.Counts;

/** Converts between the codes that name a language. */
public final class Languages {
  private static final Map<String, String> BY_THREE_LETTERS = new HashMap<>();

  static {
    Arrays.stream(Locale.getISOLanguages())
        .map(Locale::forLanguageTag)
        .forEach(locale -> BY_THREE_LETTERS.put(locale.getISO3Language(), locale.getLanguage()));
  }

  /** The commonest words of some languages, without those that English has too. */
  private static final Map<String, List<String>> COMMON_WORDS =
      new TreeMap<>(
          Map.of(
              "en",
                  List.of(
                      "the", "of", "and", "to", "is", "was", "that", "with", "for", "it", "you",
                      "he", "she", "on", "at"),
              "it",
                  List.of(
                      "il", "di", "che", "è", "gli", "della", "una", "non", "nel", "sono", "ha",
                      "lo", "sul", "alla", "la", "un"),
              "es",
                  List.of(
                      "el", "los", "las", "que", "y", "una", "por", "es", "se", "la", "de", "en",
                      "un"),
              "pt", List.of("os", "que", "não", "uma", "um", "em", "da", "é", "de", "para", "com"),
              "fr",
                  List.of(
                      "le", "les", "et", "est", "une", "des", "dans", "que", "pas", "la", "de",
                      "un", "du"),
              "de",
                  List.of(
                      "der", "und", "das", "ist", "nicht", "ein", "eine", "mit", "zu", "auf", "ich",
                      "den"),
              "nl", List.of("het", "een", "en", "niet", "dat", "op", "zijn", "ik", "de")));

  private static final Pattern WORD = Pattern.compile("\\p{L}++");
  private static final int SAMPLE = 2000;

  private Languages() {}

  /**
   * English, unless the start of the text is plainly in another script or one of a few languages.
   */
  public static String guess(String text) {
    List<String> words =
        WORD.matcher(StringUtils.left(text, SAMPLE).toLowerCase(Locale.ROOT))
            .results()
            .map(MatchResult::group)
            .toList();
    if (words.stream()
            .filter(
                word ->
                    Character.UnicodeScript.of(word.codePointAt(0))
                        != Character.UnicodeScript.LATIN)
            .count()
        > 0.8 * words.size()) {
      return "unknown";
    }
    Counts<String> hits = new Counts<>();
    COMMON_WORDS.forEach(
        (language, common) ->
            hits.add(language, (int) words.stream().distinct().filter(common::contains).count()));
    return hits.ranked().stream()
        .findFirst()
        .filter(best -> hits.get(best) >= 2 + 3 * hits.get("en"))
        .orElse("en");
  }

  /** The two-letter code for "it", "it-CH", "ita" or "Italian"; anything else in lower case. */
  public static String code(String language) {
    String lower = language.strip().toLowerCase(Locale.ROOT).replaceFirst("[-_].*", "");
    return lower.length() <= 3
        ? BY_THREE_LETTERS.getOrDefault(lower, lower)
        : BY_THREE_LETTERS.values().stream()
            .filter(
                code ->
                    Locale.forLanguageTag(code)
                        .getDisplayLanguage(Locale.ENGLISH)
                        .equalsIgnoreCase(lower))
            .findFirst()
            .orElse(lower);
  }

  public static boolean isKnown(String language) {
    return BY_THREE_LETTERS.containsValue(code(language));
  }

  public static String threeLetters(String language) {
    return isKnown(language)
        ? Locale.forLanguageTag(code(language)).getISO3Language()
        : code(language);
  }
}
