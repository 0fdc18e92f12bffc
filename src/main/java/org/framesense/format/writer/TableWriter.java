package org.framesense.format.writer;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.framesense.format.Cells;
import org.framesense.text.Document;
import org.framesense.text.FrameLabel;
import org.framesense.text.RoleLabel;
import org.framesense.text.SenseLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;

/** Writes each sentence with a table of its labels, and one of its roles, for people to read. */
public final class TableWriter {
  private static final int WIDEST_CELL = 36;

  private final String text;

  private TableWriter(String text) {
    this.text = text;
  }

  public static void write(Document document, Writer out) throws IOException {
    TableWriter writer = new TableWriter(document.text());
    for (int i = 0; i < document.sentences().size(); i++) {
      Sentence sentence = document.sentences().get(i);
      out.write(
          Cells.printable(
                  document.id() + " [" + (i + 1) + "] " + sentence.span().in(document.text()))
              + "\n");
      out.write(
          table(
              List.of("WORDS", "SENSE", "MEANING", "WIKIPEDIA", "FRAME"), writer.labels(sentence)));
      out.write(
          table(
              List.of(
                  "FRAME",
                  "ROLE",
                  "FILLER",
                  "HEAD",
                  "SYNSET",
                  "FIT",
                  document.sentences().get(i).frames().stream()
                          .flatMap(frame -> frame.roles().stream())
                          .anyMatch(role -> role.verdict() != null)
                      ? "VERDICT"
                      : ""),
              writer.roles(sentence)));
      out.write("\n");
    }
  }

  private static String table(List<String> header, List<List<String>> rows) {
    return rows.isEmpty()
        ? ""
        : "\n" + Cells.aligned(Stream.concat(Stream.of(header), rows.stream()).toList(), "  ");
  }

  private List<List<String>> labels(Sentence sentence) {
    Map<Span, String[]> rows = new TreeMap<>();
    Function<Span, String[]> row =
        span -> rows.computeIfAbsent(span, unused -> new String[] {words(span), "", "", "", ""});
    for (SenseLabel label : sentence.senses()) {
      row.apply(label.span())[1] = label.sense().name();
      row.apply(label.span())[2] = cell(label.synset().definition());
    }
    sentence.links().forEach(label -> row.apply(label.span())[3] = Cells.printable(label.title()));
    for (FrameLabel label : sentence.frames()) {
      String[] cells = row.apply(label.span());
      cells[0] = label.parts().stream().map(this::words).collect(joining(" ... "));
      cells[4] +=
          (cells[4].isEmpty() ? "" : ", ")
              + Cells.printable(label.frame())
              + (label.induced() ? " (induced)" : "");
    }
    return rows.values().stream().map(List::of).toList();
  }

  private List<List<String>> roles(Sentence sentence) {
    List<List<String>> rows = new ArrayList<>();
    for (FrameLabel frame : sentence.frames()) {
      String name = Cells.printable(frame.frame()) + " (" + words(frame.span()) + ")";
      for (RoleLabel role : frame.roles()) {
        rows.add(
            List.of(
                name,
                cell(role.role()),
                words(role.span()),
                cell(Objects.toString(role.head(), "")),
                role.synset() == null ? "" : role.synset().name(),
                Cells.decimal(role.fit(), 2),
                role.verdict() == null
                    ? ""
                    : role.verdict().outcome() + ": " + Cells.printable(role.verdict().reason())));
        name = "";
      }
    }
    return rows;
  }

  private String words(Span span) {
    return cell(span.in(text));
  }

  private static String cell(String content) {
    String line = Cells.printable(content);
    return line.codePointCount(0, line.length()) <= WIDEST_CELL
        ? line
        : line.substring(0, line.offsetByCodePoints(0, WIDEST_CELL - 3)).stripTrailing() + "...";
  }
}
