package org.framesense.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.framesense.Cli;
import org.framesense.io.InputFormat;
import org.framesense.type.Sense;
import org.framesense.wordnet.Synset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class AnnotateCommandTest {
  @TempDir Path folder;

  private static Map<String, JsonNode> roles(JsonNode sentence) {
    Map<String, JsonNode> roles = new HashMap<>();
    sentence.at("/frames/0/roles").forEach(role -> roles.put(role.path("role").asText(), role));
    return roles;
  }

  @Test
  void printsATableOfEachSentence() {
    assertThat(Cli.run("annotate", "corpora/story.txt").output())
        .contains("story.txt [2] The rain woke Marta Lindqvist before dawn.")
        .containsPattern("WORDS +SENSE +MEANING +WIKIPEDIA +FRAME")
        .containsPattern("rain +rain#n#1 +water falling.* Rain +Precipitation");
  }

  @Test
  void scoresTheFillersOfAParsersRoles() {
    List<JsonNode> sentences = Cli.annotate(Path.of("corpora/semafor.jsonl"));
    Map<String, JsonNode> meal = roles(sentences.get(0));
    assertThat(sentences.get(0).path("frames")).hasSize(1);
    assertThat(meal.get("Place").path("head").asText()).isEqualTo("kitchen");
    assertThat(Synset.of(meal.get("Ingestor").path("synset").asText()).name())
        .isEqualTo("farmer#n#1");
    Map<String, JsonNode> swapped = roles(sentences.get(1));
    assertThat(swapped.get("Buyer").path("fit").asDouble())
        .isLessThan(0.3)
        .isLessThan(swapped.get("Seller").path("fit").asDouble());
    JsonNode clause = roles(sentences.get(2)).get("Message");
    assertThat(clause.path("head").asText()).isEqualTo("collapsed");
    assertThat(clause.has("fit") || clause.has("synset")).isFalse();
  }

  @Test
  void readsFullTextWithATargetInTwoParts() {
    List<JsonNode> sentences = Cli.annotate(Path.of("corpora/fulltext.xml"));
    assertThat(
            sentences
                .get(0)
                .at("/frames/0/parts")
                .valueStream()
                .map(part -> Cli.words(sentences.get(0), part)))
        .containsExactly("woke", "up");
    assertThat(roles(sentences.get(1)))
        .containsOnlyKeys("Seller", "Goods", "Money")
        .allSatisfy((name, role) -> assertThat(role.path("fit").asDouble()).isGreaterThan(0.3));
  }

  @Test
  void countsCodePointsAndCarriageReturnsButNoByteOrderMark() {
    List<JsonNode> sentences =
        Cli.annotate("\ufeff😀 dogs bark\r\n\r\nCats do n't .\r\n", "--from", "tokens");
    assertThat(sentences.get(0).at("/tokens/1/begin").asInt()).isEqualTo(2);
    assertThat(sentences.get(1).path("begin").asInt()).isEqualTo(15);
    assertThat(Cli.labels(sentences.get(1), "tokens", "lemma").values())
        .containsExactly("cat", "do", "not", ".");
  }

  @Test
  void keepsEachLineOneSentenceAndAddsOnlyTheLayersAskedFor() {
    List<JsonNode> sentences =
        Cli.annotate("Dogs bark. Cats purr.\nrain fell\n", "--from", "lines", "--layers", "links");
    assertThat(sentences)
        .hasSize(2)
        .allMatch(
            sentence -> sentence.path("senses").isEmpty() && sentence.path("frames").isEmpty());
    assertThat(sentences.get(0).path("links")).isNotEmpty();
  }

  @Test
  void givesTheSameOutputOnAnyNumberOfThreads() {
    assertThat(
            Cli.run(
                    "annotate",
                    "corpora/story.txt",
                    "corpora/news.txt",
                    "--to",
                    "jsonl",
                    "--threads",
                    4)
                .output())
        .isEqualTo(
            Cli.run(
                    "annotate",
                    "corpora/story.txt",
                    "corpora/news.txt",
                    "--to",
                    "jsonl",
                    "--threads",
                    1)
                .output());
  }

  @Test
  void writesXmiThatLoadsWithItsTypeSystem() throws Exception {
    Path input = Files.writeString(folder.resolve("pages.txt"), "The dog barked.\fThe rain fell.");
    Cli.run("annotate", input, "--to", "xmi", "-o", folder.resolve("out")).output();
    JCas cas =
        JCasFactory.createJCasFromPath(folder.resolve("out/TypeSystem.xml").toUri().toString());
    org.apache.uima.util.CasIOUtils.load(
        folder.resolve("out/pages.txt.xmi").toUri().toURL(), cas.getCas());
    assertThat(cas.select(Sense.class).map(Sense::getCoveredText))
        .containsExactly("dog", "barked", "rain", "fell");
  }

  @ParameterizedTest
  @EnumSource(InputFormat.class)
  void takesAnEmptyFileInAnyFormat(InputFormat format) {
    assertThat(Cli.annotate("", "--from", format.toString())).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      quoteCharacter = '^',
      value = {
        "{\"tokens\": [\"a\"], \"frames\": [~malformed JSON",
        "{\"tokens\": [\"a\"], \"frames\": [{\"target\": {\"name\": \"X\", \"spans\": [{\"start\": 3, \"end\": 4}]}}]}~line 1: the span of tokens 3 to 4 lies outside",
        "<fullTextAnnotation><sentence><text>a</text>~malformed XML",
        "<?xml version='1.0'?><recipe/>~no format that Framesense reads",
        "%PDF-1.7~a PDF file",
        "café~--encoding"
      })
  void namesTheFileAndTheCauseAndGoesOn(String content, String cause) throws IOException {
    Path bad = Files.writeString(folder.resolve("bad"), content, StandardCharsets.ISO_8859_1);
    Cli run = Cli.run("annotate", bad, "corpora/news.txt");
    run.assertRefused(bad.toString(), cause);
    assertThat(run.out()).contains("news.txt [4]");
  }

  @Test
  void refusesAMissingFileAMissingModelAndAWrongCall() {
    Cli.run("annotate", "nowhere.txt").assertRefused("nowhere.txt: no such file");
    Cli.run("annotate", "corpora/news.txt", "--model", "senses=pom.xml")
        .assertRefused("pom.xml: not a Framesense model");
    assertThat(Cli.run("annotate", "corpora/news.txt", "--to", "pdf").status()).isEqualTo(2);
  }

  @Test
  void resolvesNoExternalEntity() throws IOException {
    Path secret = Files.writeString(folder.resolve("secret"), "swordfish");
    Path xml =
        Files.writeString(
            folder.resolve("doc.xml"),
            "<!DOCTYPE d [<!ENTITY s SYSTEM '"
                + secret.toUri()
                + "'>]><fullTextAnnotation><sentence><text>&s;</text></sentence></fullTextAnnotation>");
    Cli run = Cli.run("annotate", xml);
    run.assertRefused("doc.xml");
    assertThat(run.out() + run.err()).doesNotContain("swordfish");
  }

  @Test
  void sendsNoControlCharacterToTheTerminal() throws IOException {
    assertThat(
            Cli.run(
                    "annotate",
                    Files.writeString(folder.resolve("a.txt"), "The \u001b[2J dog barked."))
                .output())
        .contains("dog#n#1")
        .doesNotContain("\u001b");
  }
}
