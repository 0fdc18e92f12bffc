package org.framesense.link;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.framesense.format.Cells;
import org.framesense.store.Memo;

/** The forms of page titles and anchor texts. */
final class Titles {
  private static final Pattern NOT_IN_KEY = Pattern.compile("[^\\p{L}\\p{N}\\p{Sc}+#]+");
  private static final Pattern QUALIFIED = Pattern.compile("(.+?)(?: \\((.+)\\)|, (\\p{Lu}.+))");

  private static final Memo<String, String> KEYS = new Memo<>(Titles::makeKey);

  private Titles() {}

  /** With spaces and a capital first letter, as MediaWiki has it. */
  static String canonical(String title) {
    return StringUtils.capitalize(
        Cells.printable(StringUtils.substringBefore(title, '#').replace('_', ' ')));
  }

  /**
   * The words in lower case without accents, so that spellings of one anchor meet. "US$" and "C++"
   * stay apart from "US" and "C".
   */
  static String key(String text) {
    return KEYS.of(text);
  }

  private static String makeKey(String text) {
    String plain = StringUtils.isAsciiPrintable(text) ? text : StringUtils.stripAccents(text);
    return NOT_IN_KEY.matcher(plain.toLowerCase(Locale.ROOT)).replaceAll(" ").strip();
  }

  /** FNV-1a, never negative. Tables hold this instead of the text. */
  static long hash(String text) {
    long hash = 0xcbf29ce484222325L;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash ^ text.charAt(i)) * 0x100000001b3L;
    }
    return (hash ^ (hash >>> 29)) & Long.MAX_VALUE;
  }

  /** "Mercury" of "Mercury (planet)", "Paris" of "Paris, Texas". */
  static String bare(String title) {
    Matcher parts = QUALIFIED.matcher(title);
    return parts.matches() ? parts.group(1) : title;
  }

  /** "planet" of "Mercury (planet)"; empty when there is none. */
  static String qualifier(String title) {
    return StringUtils.strip(title.substring(bare(title).length()), " ,()");
  }

  static Set<String> words(String text) {
    return new HashSet<>(List.of(StringUtils.split(key(text))));
  }

  static boolean isCapitalised(String anchor) {
    return !anchor.isEmpty() && !Character.isLowerCase(anchor.codePointAt(0));
  }
}
