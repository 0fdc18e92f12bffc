package org.framesense.text;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
/** Converts between the codes that name a language. */
public final class Languages {
  private static final Map<String, String> BY_THREE_LETTERS = new HashMap<>();

  static {
    Arrays.stream(Locale.getISOLanguages()).map(Locale::forLanguageTag).forEach(locale -> BY_THREE_LETTERS.put(locale.getISO3Language(), locale.getLanguage()));
  }

  private Languages() {}

  /** The two-letter code for "it", "it-CH", "ita" or "Italian"; anything else in lower case. */
  public static String code(String language) {
    String lower = language.strip().toLowerCase(Locale.ROOT).replaceFirst("[-_].*", "");
    return lower.length() <= 3 ? BY_THREE_LETTERS.getOrDefault(lower, lower)
        : BY_THREE_LETTERS.values().stream().filter(code -> Locale.forLanguageTag(code).getDisplayLanguage(Locale.ENGLISH).equalsIgnoreCase(lower)).findFirst().orElse(lower);
  }

  public static boolean isKnown(String language) {
    return BY_THREE_LETTERS.containsValue(code(language));
  }

  public static String threeLetters(String language) {
    return isKnown(language) ? Locale.forLanguageTag(code(language)).getISO3Language() : code(language);
  }
}
