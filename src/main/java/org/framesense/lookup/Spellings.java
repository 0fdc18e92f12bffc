package org.framesense.lookup;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.framesense.store.InputException;

/** Finds a name as users write it, and suggests others when there is none. */
final class Spellings {
  private static final int SUGGESTIONS = 6;

  private Spellings() {}

  /** Without regard to case, and with spaces for underscores. */
  static String plain(String name) {
    return StringUtils.normalizeSpace(name.replace('_', ' ')).toLowerCase(Locale.ROOT);
  }

  static String find(String kind, String name, List<String> known) {
    String wanted = plain(name);
    return known.stream()
        .filter(other -> other.length() == wanted.length() && plain(other).equals(wanted))
        .findFirst()
        .orElseThrow(() -> unknown(kind, name, known.stream()));
  }

  /** The fault for an unknown name, with those that are nearly it or hold it. */
  static InputException unknown(String kind, String name, Stream<String> known) {
    String wanted = plain(name);
    LevenshteinDistance distance = new LevenshteinDistance(wanted.length() < 5 ? 1 : 2);
    String near =
        known
            .flatMap(
                other -> {
                  String plain = other.replace('_', ' ').toLowerCase(Locale.ROOT);
                  int edits = distance.apply(wanted, plain);
                  return edits >= 0
                      ? Stream.of(Map.entry(other, edits))
                      : wanted.length() > 2 && plain.contains(wanted)
                          ? Stream.of(Map.entry(other, 3 + plain.length()))
                          : Stream.empty();
                })
            .sorted(Map.Entry.comparingByValue())
            .map(Map.Entry::getKey)
            .distinct()
            .limit(SUGGESTIONS)
            .collect(joining(", "));
    return new InputException(
        StringUtils.abbreviate(name, 80),
        "no such " + kind + (near.isEmpty() ? "" : "; did you mean " + near + "?"));
  }
}
