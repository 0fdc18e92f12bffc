package org.framesense.store;

import java.net.URI;
import java.nio.file.Path;

/** Turns the locations of UIMA's parameters into paths. */
public final class Locations {
  private Locations() {}

  /** Takes a path, or a location with {@code file:}. */
  public static Path path(String location) {
    return location.startsWith("file:/")
        ? Path.of(URI.create(location.replace(" ", "%20")))
        : Path.of(location.replaceFirst("^file:", ""));
  }
}
