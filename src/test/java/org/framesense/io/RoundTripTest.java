package org.framesense.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.framesense.Cli;
import org.framesense.type.WikipediaLink;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundTripTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"xmi,frames", "semafor-json,frames", "semafor-xml,frames", "conllu,tokens"})
  void readsWhatItWrites(String format, String layer) throws IOException {
    Path written =
        Files.writeString(
            folder.resolve("written"),
            Cli.run("annotate", "corpora/news.txt", "--to", format).output());
    Function<List<JsonNode>, List<String>> labels =
        sentences ->
            sentences.stream()
                .flatMap(
                    sentence ->
                        Stream.of("frame", "role", "head", "lemma", "pos")
                            .flatMap(
                                field -> sentence.path(layer).findValuesAsText(field).stream()))
                .toList();
    assertThat(labels.apply(Cli.annotate(written)))
        .isNotEmpty()
        .isEqualTo(labels.apply(Cli.annotate(Path.of("corpora/news.txt"))));
  }

  @Test
  void keepsAnnotationsOfOtherTypeSystemsInXmi() throws IOException {
    Path xmi =
        Files.writeString(
            folder.resolve("in.xmi"),
            """
        <!DOCTYPE xmi>
        <xmi:XMI xmlns:xmi="http://www.omg.org/XMI" xmlns:cas="http:///uima/cas.ecore" xmlns:my="http:///my.ecore" xmi:version="2.0">
        <cas:NULL xmi:id="0"/><my:Note xmi:id="2" sofa="1" begin="0" end="4" says="keep me"/>
        <cas:Sofa xmi:id="1" sofaNum="1" sofaID="_InitialView" sofaString="Dogs bark."/><cas:View sofa="1" members="2"/></xmi:XMI>
        """);
    assertThat(Cli.run("annotate", xmi, "--to", "xmi").output())
        .contains("keep me", "dog%1:05:00::");
  }

  @Test
  void casJsonCarriesItsTypesAndLoads() throws Exception {
    String json = Cli.run("annotate", "corpora/news.txt", "--to", "cas-json").output();
    assertThat(Cli.json(json).path("%TYPES").has("org.framesense.type.FrameElement")).isTrue();
    JCas cas = JCasFactory.createJCas();
    new org.apache.uima.json.jsoncas2.JsonCas2Deserializer()
        .deserialize(new ByteArrayInputStream(json.getBytes(UTF_8)), cas.getCas());
    assertThat(cas.select(WikipediaLink.class).map(WikipediaLink::getTitle))
        .contains("European Union");
  }
}
