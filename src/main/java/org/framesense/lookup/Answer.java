package org.framesense.lookup;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.framesense.format.Cells;

/**
 * What the resources know of one thing, as tables. A column's name says what kind of thing its
 * cells name.
 */
public record Answer(String title, List<Table> tables) {
  /** Scores are doubles, and all other cells strings or integers. */
  public record Table(String title, List<String> columns, List<List<Object>> rows) {
    static Table of(String title, String columns, Stream<List<Object>> rows) {
      return new Table(title, List.of(columns.split(" ")), rows.toList());
    }
  }

  /** Leaves out the tables without rows. */
  static Answer of(String title, Table... tables) {
    return new Answer(
        title, Arrays.stream(tables).filter(table -> !table.rows().isEmpty()).toList());
  }

  /** For a terminal. */
  public String text() {
    return Cells.printable(title)
        + "\n"
        + tables.stream()
            .map(
                table ->
                    "\n"
                        + table.title()
                        + "\n"
                        + Cells.aligned(
                            Stream.concat(
                                    Stream.of(
                                        table.columns().stream()
                                            .map(column -> column.toUpperCase(Locale.ROOT))
                                            .toList()),
                                    table.rows().stream()
                                        .map(
                                            row ->
                                                row.stream()
                                                    .map(
                                                        cell ->
                                                            cell instanceof Double score
                                                                ? Cells.decimal(score, 2)
                                                                : Cells.printable(cell.toString()))
                                                    .toList()))
                                .toList(),
                            "  "))
            .collect(joining());
  }
}
