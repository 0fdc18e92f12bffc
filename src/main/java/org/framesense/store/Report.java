package org.framesense.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;

/**
 * A table of scores, as {@code evaluate} prints it. Doubles are shares and print as percentages.
 */
public final class Report {
  private final String title;
  private final List<List<String>> rows = new ArrayList<>();

  public Report(String title, String... columns) {
    this.title = title;
    rows.add(List.of(columns));
  }

  public void row(Object... cells) {
    rows.add(
        Arrays.stream(cells)
            .map(
                cell ->
                    cell instanceof Double share
                        ? String.format(Locale.ROOT, "%.1f", 100 * share)
                        : cell.toString())
            .toList());
  }

  public void row(String system, Tally tally) {
    row(system, tally.precision(), tally.recall(), tally.f1());
  }

  @Override
  public String toString() {
    StringBuilder out = new StringBuilder(title).append('\n');
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < row.size(); i++) {
        int column = i;
        int width =
            rows.stream()
                .filter(other -> column < other.size())
                .mapToInt(other -> other.get(column).length())
                .max()
                .orElse(0);
        line.append("  ")
            .append(
                i == 0
                    ? StringUtils.rightPad(row.get(i), width)
                    : StringUtils.leftPad(row.get(i), width));
      }
      out.append(line.toString().stripTrailing()).append('\n');
    }
    return out.toString();
  }
}
