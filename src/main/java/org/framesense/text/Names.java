package org.framesense.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds names as runs of proper nouns, without the titles before them. */
public final class Names {
  private static final Set<String> TITLES =
      Set.of(
          ("president minister senator governor secretary chairman chancellor mayor judge king queen prince princess pope "
                  + "general colonel captain lieutenant sergeant professor doctor sir lord lady miss madam uncle aunt")
              .split(" "));
  private static final Set<String> DATES =
      Set.of(
          ("monday tuesday wednesday thursday friday saturday sunday january february march april june july "
                  + "august september october november december jan. feb. aug. sept. oct. nov. dec.")
              .split(" "));
  private static final Set<String> INSIDE =
      Set.of("&", "-", "de", "van", "von", "der", "bin", "da", "del", "la");
  private static final Set<String> BEFORE_OF =
      Set.of(
          "university",
          "bank",
          "department",
          "ministry",
          "institute",
          "college",
          "school",
          "museum",
          "board",
          "bureau",
          "church",
          "republic",
          "gulf",
          "house",
          "society",
          "academy",
          "council",
          "court",
          "isle");

  private static final Set<String> PLACES = Set.of("st", "st.", "mt", "mt.", "ft", "ft.");

  private Names() {}

  /** The host's named entities if it gave any for this sentence, else the runs of proper nouns. */
  public static List<Range> in(Sentence sentence) {
    if (!sentence.names().isEmpty()) {
      return sentence.names().stream()
          .map(name -> sentence.range(name.span()))
          .filter(range -> range.size() > 0)
          .toList();
    }
    List<Range> names = new ArrayList<>();
    int start = 0;
    while (start < sentence.size()) {
      int end = start + 1;
      if (isPart(sentence, start)) {
        while (isPart(sentence, end) || (joins(sentence, end) && isPart(sentence, end + 1))) {
          end++;
        }
        names.add(new Range(start, end));
      }
      start = end;
    }
    return names;
  }

  public static boolean isTitle(Sentence sentence, int index) {
    String word = sentence.lowerWord(index);
    return Abbreviations.isTitle(word) || TITLES.contains(word);
  }

  private static boolean isPart(Sentence sentence, int index) {
    String word = sentence.lowerWord(index);
    return sentence.tag(index) == Tag.PROPN
        && !DATES.contains(word)
        && (PLACES.contains(word)
            || !isTitle(sentence, index)
            || (sentence.tag(index + 1) != Tag.PROPN && sentence.tag(index - 1) == Tag.PROPN));
  }

  private static boolean joins(Sentence sentence, int index) {
    String word = sentence.lowerWord(index);
    boolean touches =
        !word.equals("-")
            || sentence.token(index - 1).span().end() == sentence.token(index).span().begin();
    return (INSIDE.contains(word) && touches)
        || (word.equals("of") && BEFORE_OF.contains(sentence.lowerWord(index - 1)));
  }
}
