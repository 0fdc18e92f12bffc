package org.framesense.mapnet;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.commons.lang3.StringUtils;
import org.framesense.framenet.FrameDefinition;
import org.framesense.framenet.LexicalUnit;
import org.framesense.store.InputException;
import org.framesense.store.TextFiles;
import org.framesense.wordnet.Synset;

/** Units with the synsets that people gave them. A unit's other senses count as wrong. */
public final class GoldMapping {
  private final Map<LexicalUnit, Set<Synset>> synsets = new LinkedHashMap<>();

  /**
   * Reads rows of frame, unit and spaced synsets, under an optional header. Rows of one unit add
   * up.
   */
  public GoldMapping(Path file, List<FrameDefinition> frames) {
    Map<String, LexicalUnit> units = new HashMap<>();
    frames.forEach(
        frame -> frame.units().forEach(unit -> units.put(key(frame.name(), unit.name()), unit)));
    TextFiles.forEachRow(
        file,
        3,
        row -> {
          if (row[0].strip().equalsIgnoreCase("frame")) {
            return;
          }
          LexicalUnit unit = units.get(key(row[0], row[1]));
          if (unit == null) {
            throw new IllegalArgumentException(
                "FrameNet has no unit " + row[1] + " in the frame " + row[0]);
          }
          synsets
              .computeIfAbsent(unit, unused -> new TreeSet<>())
              .addAll(Arrays.stream(StringUtils.split(row[2], " ,;")).map(Synset::of).toList());
        });
    if (synsets.isEmpty()) {
      throw new InputException(file, "has no labelled unit");
    }
  }

  private static String key(String frame, String unit) {
    return (frame.strip() + " " + unit.strip()).toLowerCase(Locale.ROOT);
  }

  public List<LexicalUnit> units() {
    return List.copyOf(synsets.keySet());
  }

  public Set<Synset> of(LexicalUnit unit) {
    return synsets.getOrDefault(unit, Set.of());
  }
}
