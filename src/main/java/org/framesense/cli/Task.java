package org.framesense.cli;

import java.util.Locale;

/** The models, in the order in which they depend on each other. */
enum Task {
  TAGS,
  SENSES,
  LINKS,
  FRAMES,
  PREFERENCES,
  MAPPING,
  ROLES,
  VALIDATION;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
