package org.framesense.wordnet;

import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The kinds of thing that a name can stand for when WordNet lacks the name itself. */
public enum NameClass {
  PERSON("person%1:03:00::"),
  ORGANISATION("organization%1:14:00::"),
  LOCATION("location%1:03:00::");

  @SuppressWarnings("ImmutableEnumChecker") // A record of one int.
  private final WordNetSense sense;

  NameClass(String key) {
    sense = WordNet.sense(key).orElseThrow();
  }

  public WordNetSense sense() {
    return sense;
  }

  public Synset synset() {
    return sense.synset();
  }

  /** The class of a label as SemCor or a named-entity recogniser writes it. */
  public static @Nullable NameClass ofLabel(String label) {
    return switch (label.toLowerCase(Locale.ROOT)) {
      case "person", "per" -> PERSON;
      case "organization", "organisation", "org", "group" -> ORGANISATION;
      case "location", "loc", "gpe" -> LOCATION;
      default -> null;
    };
  }

  public static boolean isClass(Synset synset) {
    return Arrays.stream(values()).anyMatch(nameClass -> nameClass.synset().equals(synset));
  }
}
