package org.framesense.framenet;

import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.framesense.store.Counts;
import org.framesense.store.StringTable;

/** Works out what a newer release of FrameNet calls the frames and roles of an older one. */
final class Renamings {
  private Renamings() {}

  /** Sorted rows of an old name, a tab and the new name: "Frame", "Frame.Role" or "Frame lemma". */
  static List<String> between(List<FrameDefinition> older, List<FrameDefinition> newer) {
    Map<Integer, FrameDefinition> byId =
        newer.stream().collect(toMap(FrameDefinition::id, frame -> frame));
    List<LexicalUnit> units = newer.stream().flatMap(frame -> frame.units().stream()).toList();
    Set<String> rows = new TreeSet<>(StringTable.ORDER);
    for (FrameDefinition old : older) {
      FrameDefinition current = byId.get(old.id());
      if (current == null) {
        addThroughUnits(old, units, rows);
        continue;
      }
      if (!current.name().equals(old.name())) {
        rows.add(old.name() + "\t" + current.name());
        // Where the old name went to a new frame, as Quantity did, the unit tells which is meant.
        newer.stream()
            .filter(namesake -> namesake.name().equals(old.name()))
            .map(
                namesake ->
                    namesake.units().stream()
                        .map(unit -> LexicalUnit.lemma(unit.name()))
                        .collect(toSet()))
            .forEach(
                own ->
                    old.units().stream()
                        .map(unit -> LexicalUnit.lemma(unit.name()))
                        .filter(lemma -> !own.contains(lemma))
                        .forEach(
                            lemma -> rows.add(old.name() + " " + lemma + "\t" + current.name())));
      }
      old.roles()
          .forEach(
              role ->
                  current.roles().stream()
                      .filter(same -> same.id() == role.id() && !same.name().equals(role.name()))
                      .forEach(
                          same -> rows.add(old.name() + "." + role.name() + "\t" + same.name())));
    }
    return List.copyOf(rows);
  }

  /** A unit follows its id, else its name; the frame goes where most of its units went. */
  private static void addThroughUnits(
      FrameDefinition old, List<LexicalUnit> units, Set<String> rows) {
    Set<String> names = old.units().stream().map(LexicalUnit::name).collect(toSet());
    Counts<String> heirs =
        Counts.of(
            units.stream().filter(unit -> names.contains(unit.name())).map(LexicalUnit::frame));
    heirs.ranked().stream().limit(1).forEach(frame -> rows.add(old.name() + "\t" + frame));
    for (LexicalUnit unit : old.units()) {
      units.stream()
          .filter(heir -> heir.id() == unit.id() || heir.name().equals(unit.name()))
          .max(
              Comparator.<LexicalUnit, Boolean>comparing(heir -> heir.id() == unit.id())
                  .thenComparingInt(heir -> heirs.get(heir.frame())))
          .ifPresent(
              heir ->
                  rows.add(
                      old.name() + " " + LexicalUnit.lemma(unit.name()) + "\t" + heir.frame()));
    }
  }
}
