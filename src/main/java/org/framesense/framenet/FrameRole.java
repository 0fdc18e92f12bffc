package org.framesense.framenet;

import org.apache.commons.lang3.StringUtils;
import org.framesense.store.StringTable;

/** A role of a frame, by name. */
public record FrameRole(String frame, String role) implements Comparable<FrameRole> {
  /** Takes what {@link #toString()} gives. */
  public static FrameRole parse(String name) {
    return new FrameRole(
        StringUtils.substringBefore(name, '.'), StringUtils.substringAfter(name, '.'));
  }

  @Override
  public int compareTo(FrameRole other) {
    return StringTable.ORDER.compare(toString(), other.toString());
  }

  /** Like {@code Weapon.Weapon}. */
  @Override
  public String toString() {
    return frame + "." + role;
  }
}
