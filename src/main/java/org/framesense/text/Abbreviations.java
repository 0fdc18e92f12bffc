package org.framesense.text;

import java.util.Locale;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** The English abbreviations whose full stop belongs to the word. */
public final class Abbreviations {
  /** These stand before a name, so no sentence ends with them. */
  private static final Set<String> TITLES =
      words(
          "mr mrs ms messrs dr prof st mt ft sen rep gov gen col capt lt sgt maj adm cmdr cpl rev hon pres supt mme mlle");

  private static final Set<String> OTHERS =
      words(
          "inc corp co ltd bros jr sr esq etc vs cf approx dept ave blvd rd jan feb apr aug sep sept oct nov dec calif fla");

  /** These are ordinary words too, unless a number follows. */
  private static final Set<String> BEFORE_NUMBERS = words("no nos fig vol ch p pp mar jun jul");

  private Abbreviations() {}

  private static Set<String> words(String words) {
    return Set.of(words.split(" "));
  }

  public static boolean isTitle(String word) {
    return TITLES.contains(StringUtils.stripEnd(word, ".").toLowerCase(Locale.ROOT));
  }

  /** Whether the full stop after this word of the text is part of it. */
  static boolean takesStop(String text, int begin, int end) {
    String word = text.substring(begin, end).toLowerCase(Locale.ROOT);
    boolean capitalised = Character.isUpperCase(text.charAt(begin));
    boolean numberFollows =
        end + 2 < text.length()
            && text.charAt(end + 1) == ' '
            && Character.isDigit(text.charAt(end + 2));
    return (capitalised && (TITLES.contains(word) || (word.length() == 1 && !word.equals("i"))))
        || OTHERS.contains(word)
        || (numberFollows && BEFORE_NUMBERS.contains(word));
  }
}
