package org.framesense;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.framesense.cli.Main;
import org.framesense.store.Scratch;

/** Runs the command line in this JVM. */
public record Cli(int status, String out, String err) {
  private static final ObjectMapper JSON = new ObjectMapper();

  public static Cli run(Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(out, err, Arrays.stream(args).map(Object::toString).toArray(String[]::new));
    return new Cli(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** The sentences that {@code annotate --to jsonl} prints for a file. */
  public static List<JsonNode> annotate(Path file, String... options) {
    return run(Stream.concat(Stream.of("annotate", file, "--to", "jsonl"), Arrays.stream(options))
            .toArray())
        .jsonLines();
  }

  public static List<JsonNode> annotate(String text, String... options) {
    try (Scratch scratch = new Scratch()) {
      return annotate(Files.writeString(scratch.newFile(), text), options);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The output of a run that must have succeeded. */
  public String output() {
    assertThat(status).as(err).isZero();
    return out;
  }

  public List<JsonNode> jsonLines() {
    return output().lines().map(Cli::json).toList();
  }

  public static JsonNode json(String text) {
    try {
      return JSON.readTree(text);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** One field of a sentence's labels of one layer, by the words that they cover. */
  public static Map<String, String> labels(JsonNode sentence, String layer, String field) {
    Map<String, String> labels = new LinkedHashMap<>();
    sentence
        .path(layer)
        .forEach(label -> labels.put(words(sentence, label), label.path(field).asText()));
    return labels;
  }

  public static String words(JsonNode sentence, JsonNode label) {
    String text = sentence.path("text").asText();
    int begin = sentence.path("begin").asInt();
    return text.substring(
        text.offsetByCodePoints(0, label.path("begin").asInt() - begin),
        text.offsetByCodePoints(0, label.path("end").asInt() - begin));
  }

  /** Asserts that the run failed with one line that has all these parts. */
  public void assertRefused(String... parts) {
    assertThat(status).as(err).isEqualTo(1);
    assertThat(err.lines().filter(line -> line.startsWith("framesense: ")))
        .singleElement()
        .asString()
        .contains(parts);
    assertThat(err).doesNotContain("Exception", "\tat ", "unexpected fault");
  }
}
