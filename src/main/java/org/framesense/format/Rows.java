package org.framesense.format;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;
import org.framesense.store.InputException;
import org.framesense.store.Json;
import org.framesense.text.Document;

/** Streams documents from the rows of CSV or JSON lines: one field is the text, one the id. */
public final class Rows {
  private static final String SEPARATORS = ",;\t|";

  /** A title, or Excel's "sep=;", may stand above the header. */
  private static final int ROWS_UP_TO_HEADER = 8;

  /** The names of the two fields, in any letter case. Without an id, a row's number serves. */
  public record Fields(String text, String id) {
    public static final Fields USUAL = new Fields("text", "id");
  }

  private Rows() {}

  /** The separator under which the first line has the text field among others, if there is one. */
  public static Optional<Character> separator(String start, Fields fields) {
    String header = start.stripLeading().lines().findFirst().orElse("");
    return SEPARATORS
        .chars()
        .mapToObj(c -> (char) c)
        .filter(c -> header.indexOf(c) >= 0)
        .filter(
            c ->
                Arrays.stream(StringUtils.split(header, c))
                    .anyMatch(
                        name -> StringUtils.strip(name, " \"").equalsIgnoreCase(fields.text())))
        .findFirst();
  }

  /** Each supplier gives its row's document, or throws that row's fault. */
  public static Iterator<Supplier<Document>> ofJsonLines(
      String name, BufferedReader reader, Fields fields) {
    AtomicLong lines = new AtomicLong();
    AtomicLong rows = new AtomicLong();
    return reader
        .lines()
        .map(line -> Map.entry(lines.incrementAndGet(), line))
        .filter(line -> !line.getValue().isBlank())
        .map(
            line ->
                row(
                    name,
                    line.getKey(),
                    rows.incrementAndGet(),
                    fields,
                    () -> object(line.getValue())))
        .iterator();
  }

  private static ObjectNode object(String line) {
    Json.Prefix parsed = Json.first(line);
    if (parsed.value() instanceof ObjectNode object && line.substring(parsed.length()).isBlank()) {
      return object;
    }
    throw new IllegalArgumentException("not one JSON object");
  }

  /** The same for a table with a header, whose first characters are given. */
  public static Iterator<Supplier<Document>> ofTable(
      String name, BufferedReader reader, String start, Fields fields) throws IOException {
    CSVParser parser =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(
                start
                    .lines()
                    .filter(line -> !line.isBlank())
                    .limit(ROWS_UP_TO_HEADER)
                    .flatMap(line -> separator(line, fields).stream())
                    .findFirst()
                    .orElse(','))
            .setTrailingData(true)
            .get()
            .parse(reader);
    Predicate<CSVRecord> filled = record -> !record.stream().allMatch(String::isBlank);
    List<String> header =
        parser.stream()
            .filter(filled)
            .limit(ROWS_UP_TO_HEADER)
            .map(record -> record.stream().map(String::strip).toList())
            .filter(cells -> cells.stream().anyMatch(fields.text()::equalsIgnoreCase))
            .findFirst()
            .orElse(List.of());
    if (header.stream().filter(fields.text()::equalsIgnoreCase).count() != 1) {
      throw new InputException(
          name,
          "needs one column \""
              + fields.text()
              + "\" in its header; name the column of the text with --text-field");
    }
    AtomicLong rows = new AtomicLong();
    return parser.stream()
        .filter(filled)
        .map(
            record ->
                row(
                    name,
                    parser.getCurrentLineNumber(),
                    rows.incrementAndGet(),
                    fields,
                    () -> object(header, record)))
        .iterator();
  }

  private static ObjectNode object(List<String> header, CSVRecord record) {
    if (record.stream().skip(header.size()).anyMatch(cell -> !cell.isBlank())) {
      throw new IllegalArgumentException(
          record.size()
              + " cells under "
              + header.size()
              + " columns; a cell with the separator in it needs quotes");
    }
    ObjectNode object = Json.MAPPER.createObjectNode();
    for (int i = 0; i < Math.min(header.size(), record.size()); i++) {
      if (!header.get(i).isEmpty() || !record.get(i).isEmpty()) {
        object.put(
            header.get(i).isEmpty() || object.has(header.get(i))
                ? "column " + (i + 1)
                : header.get(i),
            record.get(i));
      }
    }
    return object;
  }

  private static Supplier<Document> row(
      String name, long line, long number, Fields fields, Supplier<ObjectNode> source) {
    return () -> {
      try {
        ObjectNode row = source.get();
        JsonNode text =
            take(row, fields.text())
                .filter(JsonNode::isTextual)
                .orElseThrow(
                    () ->
                        new IllegalArgumentException(
                            "no text in a field \""
                                + fields.text()
                                + "\"; name the field with --text-field"));
        String id =
            take(row, fields.id())
                .filter(value -> !value.isNull())
                .map(value -> value.isValueNode() ? value.asText().strip() : value.toString())
                .filter(value -> !value.isEmpty())
                .orElse(Long.toString(number));
        return new Document(id, text.asText(), List.of())
            .withFields(row.isEmpty() ? "" : Json.write(row));
      } catch (IllegalArgumentException e) {
        throw InputException.atLine(name, line, String.valueOf(e.getMessage()));
      }
    };
  }

  private static Optional<JsonNode> take(ObjectNode row, String field) {
    return Stream.concat(
            Stream.of(field).filter(row::has),
            row.propertyStream().map(Map.Entry::getKey).filter(field::equalsIgnoreCase))
        .findFirst()
        .map(row::remove);
  }
}
