package org.framesense.framenet;

import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.framesense.store.Memo;
import org.framesense.wordnet.Pos;
import org.jspecify.annotations.Nullable;

/** A word in one frame. Its name is like {@code wake up.v}. */
public record LexicalUnit(int id, String frame, String name, String definition) {
  private static final Pattern REMARK = Pattern.compile("\\[.*?]|\\(.*?\\)");

  private static final Memo<String, String> LEMMAS = new Memo<>(LexicalUnit::findLemma);

  /** The lower-case lemma of a unit's name, without remarks as in "aid [act].n" or "go (to).v". */
  public static String lemma(String name) {
    return LEMMAS.of(name);
  }

  private static String findLemma(String name) {
    String words =
        REMARK
            .matcher(StringUtils.substringBeforeLast(name, "."))
            .replaceAll(" ")
            .replace('_', ' ');
    return StringUtils.normalizeSpace(words).toLowerCase(Locale.ROOT);
  }

  /** The same, with the words in round brackets: "go to". */
  public static String lemmaWithRemark(String name) {
    return lemma(StringUtils.replaceChars(name, "()", ""));
  }

  /** FrameNet's part of speech in a unit's name: n, v, a, adv, prep, num and a few rare ones. */
  public static String category(String name) {
    return StringUtils.substringAfterLast(name, ".").toLowerCase(Locale.ROOT);
  }

  public static String name(String lemma, Pos pos) {
    return lemma + "." + (pos == Pos.ADVERB ? "adv" : String.valueOf(pos.letter()));
  }

  public static @Nullable Pos pos(String name) {
    return switch (category(name)) {
      case "n" -> Pos.NOUN;
      case "v" -> Pos.VERB;
      case "a" -> Pos.ADJECTIVE;
      case "adv" -> Pos.ADVERB;
      default -> null;
    };
  }
}
