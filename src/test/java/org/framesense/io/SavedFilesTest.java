package org.framesense.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.framesense.Cli;
import org.framesense.store.ModelFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people save them, and files past the limits. */
class SavedFilesTest {
  private static final String CLEAN =
      "The café's owner didn't sell the \"old\" house to her neighbour, who wanted to buy it for years.";

  @TempDir Path folder;

  private static List<String> labels(List<JsonNode> sentences) {
    return sentences.stream()
        .flatMap(
            sentence ->
                Stream.of("key", "title", "frame", "role")
                    .flatMap(field -> sentence.findValuesAsText(field).stream()))
        .toList();
  }

  private static byte[] gzip(byte[] bytes) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(bytes);
    }
    return packed.toByteArray();
  }

  static Stream<String> spellings() {
    return Stream.of(
        CLEAN.replace("'", "’").replace("\"old\"", "“old”"),
        CLEAN.replace("her ", "her\r\n"),
        CLEAN.replace(" the ", "\u00a0the\u00a0"),
        CLEAN.replace("é", "e\u0301"),
        CLEAN.replace("sell ", "sell\u0007 "),
        CLEAN.replace("neighbour", "neigh\u00adbour"),
        "\n\n" + CLEAN + "\f\n");
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void otherSpellingsGetTheSameLabelsAtTheirOwnOffsets(String text) {
    List<JsonNode> sentences = Cli.annotate(text);
    assertThat(labels(sentences)).contains("Commerce_sell").isEqualTo(labels(Cli.annotate(CLEAN)));
    assertThat(sentences.get(0).path("tokens"))
        .allSatisfy(
            token ->
                assertThat(text.substring(token.path("begin").asInt(), token.path("end").asInt()))
                    .isEqualTo(token.path("text").asText()));
  }

  @Test
  void capitalsGetTheSameLabels() {
    String text = "The farmer sold his old house to a neighbour.";
    assertThat(labels(Cli.annotate(text.toUpperCase(Locale.ROOT))))
        .isEqualTo(labels(Cli.annotate(text)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "reviews.csv",
        "semafor.jsonl",
        "fulltext.xml",
        "italian.conllu",
        "parallel/eng/market.json"
      })
  void everyFormatReadsWithAByteOrderMarkWindowsLinesAndGzip(String name) throws IOException {
    Path clean = Path.of("corpora", name);
    String saved = "\ufeff\r\n" + Files.readString(clean).replace("\n", "\r\n") + "\r\n";
    List<String> expected = labels(Cli.annotate(clean));
    for (byte[] bytes :
        List.of(
            saved.getBytes(UTF_8),
            saved.getBytes(StandardCharsets.UTF_16LE),
            gzip(saved.getBytes(StandardCharsets.UTF_16BE)))) {
      assertThat(labels(Cli.annotate(Files.write(folder.resolve("saved"), bytes))))
          .isNotEmpty()
          .isEqualTo(expected);
    }
  }

  @Test
  void readsSemicolonsOtherColumnNamesAndOtherEncodings() throws IOException {
    Path table =
        Files.writeString(
            folder.resolve("t.csv"),
            "My export\n\nID;Body\n;\n1;" + CLEAN + "\n",
            StandardCharsets.ISO_8859_1);
    Cli.run("annotate", table).assertRefused("--encoding");
    Cli.run("annotate", table, "--encoding", "latin1").assertRefused("--text-field");
    assertThat(labels(Cli.annotate(table, "--encoding", "latin1", "--text-field", "body")))
        .isEqualTo(labels(Cli.annotate(CLEAN)));
  }

  @Test
  void doesNotTakeJsonOfAnotherShapeForProse() throws IOException {
    Cli.run("annotate", Files.writeString(folder.resolve("rows"), "[{\"text\": \"Dogs bark.\"}]"))
        .assertRefused("a JSON array");
    Cli.run(
            "annotate",
            Files.writeString(
                folder.resolve("rows.jsonl"), "# exported\n{\"text\": \"Dogs bark.\"}"))
        .assertRefused("line 1: malformed JSON");
  }

  @Test
  void refusesWhatIsPastALimit() throws IOException {
    Path file = folder.resolve("large");
    Cli.run("annotate", Files.writeString(file, "word ".repeat(900_000)))
        .assertRefused("large", "limit of 3.5 million");
    Cli.run(
            "annotate",
            Files.write(file, gzip(("{\"frames\": \"" + "x".repeat(65_000_000)).getBytes(UTF_8))))
        .assertRefused("limit of 64 million");
    Cli.run("annotate", Files.writeString(file, "word ".repeat(5001)), "--from", "lines")
        .assertRefused("up to 5000 tokens");
    Cli.run("annotate", Files.writeString(file, "{\"frames\": " + "[".repeat(5000)))
        .assertRefused("nesting depth");
    Cli.run("annotate", Files.writeString(file, "<fullTextAnnotation>" + "<a>".repeat(5000)))
        .assertRefused("Depth");
  }

  @Test
  void takesAVeryLongTokenAndALongSentence() {
    assertThat(labels(Cli.annotate("She sold " + "x".repeat(200_000) + ".")))
        .contains("Commerce_sell");
    JsonNode sentence =
        Cli.annotate("the farmer sold a horse and ".repeat(60), "--from", "lines").get(0);
    assertThat(sentence.findValuesAsText("role"))
        .filteredOn("Goods"::equals)
        .hasSizeGreaterThan(50);
  }

  @Test
  void usersTextStaysText() throws IOException {
    Path rows =
        Files.writeString(
            folder.resolve("a.csv"), "id,text\n=1+1,The dog ate </script><b>meat</b>.\n");
    assertThat(Cli.run("annotate", rows, "--to", "tsv").output().lines().skip(1))
        .isNotEmpty()
        .allMatch(line -> line.startsWith("'=1+1\t") && line.split("\t", -1).length == 16);
    assertThat(Cli.run("annotate", rows, "--to", "html").output())
        .doesNotContain("<b>")
        .contains("\\u003c/script>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tags",
        "senses",
        "links",
        "frames",
        "preferences",
        "mapping",
        "roles",
        "validation"
      })
  void everyShippedModelIsRefusedWhenDamaged(String name) throws IOException {
    byte[] bytes = ModelFile.resource("/org/framesense/models/" + name + ".fsm");
    Path cut = Files.write(folder.resolve("cut.fsm"), Arrays.copyOf(bytes, bytes.length - 1));
    bytes[bytes.length / 2] ^= 4;
    Path flipped = Files.write(folder.resolve("flipped.fsm"), bytes);
    assertThatThrownBy(() -> ModelFile.open(cut.toString(), name))
        .hasMessageContaining("cut.fsm: the model is truncated");
    assertThatThrownBy(() -> ModelFile.open(flipped.toString(), name))
        .hasMessageContaining("flipped.fsm: the model is damaged");
  }
}
