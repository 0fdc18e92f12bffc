package org.framesense.format;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Makes users' text safe to show in a terminal or a spreadsheet. */
public final class Cells {
  private static final Pattern BREAKS =
      Pattern.compile("[\\s\\p{Z}\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]+");

  private Cells() {}

  /** On one line, without the control characters that a terminal would obey. */
  public static String printable(String text) {
    return BREAKS.matcher(text).replaceAll(" ").strip();
  }

  /** A line of tab-separated cells, none of which a spreadsheet takes for a formula. */
  public static String tsv(@Nullable Object... cells) {
    return Arrays.stream(cells)
        .map(
            cell ->
                cell instanceof Double number
                    ? decimal(number, 3)
                    : text(Objects.toString(cell, "")))
        .collect(joining("\t", "", "\n"));
  }

  private static String text(String cell) {
    String line = printable(cell);
    return !line.isEmpty() && "=+-@\"".indexOf(line.charAt(0)) >= 0 ? "'" + line : line;
  }

  public static String decimal(@Nullable Double value, int places) {
    return value == null
        ? ""
        : BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).toPlainString();
  }

  /** Rows as columns of spaced text, each line indented and ended. */
  public static String aligned(List<List<String>> rows, String indent) {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    rows.forEach(
        row ->
            IntStream.range(0, row.size())
                .forEach(i -> widths[i] = Math.max(widths[i], row.get(i).length())));
    return rows.stream()
        .map(
            row ->
                (indent
                            + IntStream.range(0, row.size())
                                .mapToObj(i -> StringUtils.rightPad(row.get(i), widths[i]))
                                .collect(joining("  ")))
                        .stripTrailing()
                    + "\n")
        .collect(joining());
  }
}
