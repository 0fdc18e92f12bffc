package org.framesense.io;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import org.framesense.format.Rows;
import org.framesense.store.InputException;
import org.framesense.store.Json;

/** Tells the format of an input from its first characters. */
final class Recogniser {
  private static final Pattern ROOT =
      Pattern.compile(
          "(?s)\\A(?:\\s++|<!--.*?-->|<!DOCTYPE[^>\\[]*+(?:\\[.*?])?\\s*+>|<\\?[^>]*+>){0,40}+<([\\w:]++)");
  private static final Pattern OBJECT = Pattern.compile("\\A[\\s>]*+(?=\\{\\s*+[\"}])");
  private static final Pattern SEMAFOR_LINE =
      Pattern.compile("(?m)^(>>> ?)*+\\{\\s*+\"(frames|tokens)\"");
  private static final Pattern SENTENCES_OF_TOKENS =
      Pattern.compile(
          "\\A\\s*+\\{\\s*+\"[^\"]*+\"\\s*+:\\s*+\\{\\s*+(\"[^\"]*+\"\\s*+:\\s*+\\[|})");
  private static final Pattern FRAME_ELEMENTS =
      Pattern.compile(
          "(?m)^\\d++\t(?:[-\\d.E]++\t)?\\d++\t\\p{Alpha}\\S*+\t[^\t]++\t\\d[\\d_]*+\t[^\t]++\t\\d");
  private static final Pattern LEMMA_TAGS = Pattern.compile("\\A\\s*+\\d++(\t\\S++){6}");

  private static final Pattern ARRAY = Pattern.compile("\\A\\s*+\\[\\s*+\\{\\s*+\"");

  private Recogniser() {}

  /** XML of another kind is refused rather than read as prose. */
  static InputFormat of(String name, String start, Rows.Fields fields) {
    if (ARRAY.matcher(start).find()) {
      throw new InputException(
          name,
          "a JSON array; Framesense reads one object on each line, as jq -c '.[]' writes them");
    }
    return xml(name, start)
        .or(() -> json(start, fields))
        .or(() -> tabular(name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", ""), start, fields))
        .orElse(InputFormat.TEXT);
  }

  private static Optional<InputFormat> xml(String name, String start) {
    Matcher root = ROOT.matcher(start);
    InputFormat format =
        switch (root.find() ? root.group(1) : "") {
          case "fullTextAnnotation" -> InputFormat.FRAMENET;
          case "corpus" ->
              start.contains("<documents")
                  ? InputFormat.SEMAFOR_XML
                  : Strings.CS.containsAny(start, "<head", "<body", "corpusname")
                      ? InputFormat.SALSA
                      : null;
          case "Corpus" -> InputFormat.NTUMC;
          case "contextfile", "context" -> InputFormat.SEMCOR;
          case "xmi:XMI" -> InputFormat.XMI;
          case "" -> null;
          default -> start.contains("<struct") ? InputFormat.MULTISEMCOR_XML : null;
        };
    if (format == null && start.stripLeading().startsWith("<?xml")) {
      throw new InputException(
          name, "XML in no format that Framesense reads; --from text reads it as prose");
    }
    return Optional.ofNullable(format);
  }

  private static Optional<InputFormat> json(String start, Rows.Fields fields) {
    Matcher object = OBJECT.matcher(start);
    boolean isObject = object.find();
    Set<String> names = isObject ? fieldNames(start.substring(object.end())) : Set.of();
    if (names.contains(fields.text().toLowerCase(Locale.ROOT))) {
      return Optional.of(InputFormat.JSONL);
    }
    if (Stream.of("frames", "tokens", "error").anyMatch(names::contains)
        || SEMAFOR_LINE.matcher(start).find()) {
      return Optional.of(InputFormat.SEMAFOR_JSON);
    }
    return isObject
        ? Optional.of(
            SENTENCES_OF_TOKENS.matcher(start).find()
                ? InputFormat.MULTISEMCOR_JSON
                : InputFormat.JSONL)
        : Optional.empty();
  }

  private static Set<String> fieldNames(String object) {
    Set<String> names = new HashSet<>();
    try (JsonParser json = Json.MAPPER.createParser(object)) {
      json.nextToken();
      for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
        names.add(name.toLowerCase(Locale.ROOT));
        json.nextToken();
        json.skipChildren();
      }
      return names;
    } catch (IOException cutShort) {
      return names;
    }
  }

  private static Optional<InputFormat> tabular(String name, String start, Rows.Fields fields) {
    String first =
        start
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .findFirst()
            .orElse("")
            .strip();
    int columns = first.matches("1(-\\d+)?\t.*") ? StringUtils.countMatches(first, '\t') + 1 : 0;
    if (FRAME_ELEMENTS.matcher(start).find()) {
      return Optional.of(InputFormat.FRAME_ELEMENTS);
    }
    if (columns == 10
        || start.stripLeading().startsWith("# global.columns")
        || name.endsWith(".conllu")) {
      return Optional.of(InputFormat.CONLLU);
    }
    if (columns == 15 || columns == 16) {
      return Optional.of(InputFormat.OPEN_SESAME);
    }
    if (Rows.separator(start, fields).isPresent()
        || start.matches("(?s)sep=.\\R.*")
        || name.endsWith(".csv")
        || name.endsWith(".tsv")) {
      return Optional.of(InputFormat.CSV);
    }
    if (!start.isBlank() && (name.endsWith(".jsonl") || name.endsWith(".json"))) {
      return Optional.of(InputFormat.JSONL);
    }
    return Optional.ofNullable(
        name.endsWith(".tokenized")
            ? InputFormat.TOKENS
            : name.endsWith(".tags") && LEMMA_TAGS.matcher(start).find()
                ? InputFormat.LEMMA_TAGS
                : null);
  }
}
