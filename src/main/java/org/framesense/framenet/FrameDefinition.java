package org.framesense.framenet;

import java.util.List;

/** A frame as FrameNet defines it. Definitions are plain text, without their examples. */
public record FrameDefinition(
    int id, String name, String definition, List<Role> roles, List<LexicalUnit> units) {
  /**
   * A frame element.
   *
   * @param semanticType FrameNet's type of its fillers, or empty
   */
  public record Role(
      int id,
      String name,
      boolean core,
      String semanticType,
      List<String> excludes,
      List<String> requires) {}
}
