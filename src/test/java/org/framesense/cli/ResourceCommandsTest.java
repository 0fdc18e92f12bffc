package org.framesense.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.framesense.Cli;
import org.framesense.framenet.TinyFrameNet;
import org.framesense.mapnet.Mapping;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResourceCommandsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "word,SOLD,Commerce_sell",
    "word,wake up,wake_up#v#1",
    "synset,02084071-N,Dog",
    "synset,Dog#n#1,canine#n#2",
    "synset,dog.n.01,02084071-n",
    "synset,dog%1:05:00::,domestic dog",
    "frame,commerce sell,Commerce_sell.Seller",
    "frame,Commerce_sell,Induced units (en)",
    "role,ingestion.ingestor,person#n#1",
    "role,seller,Commerce_buy.Seller",
    "page,new york city,New_York#n#1"
  })
  void looksUp(String kind, String name, String expected) {
    assertThat(Cli.run("lookup", kind, name).output()).containsIgnoringCase(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "word,elephnat,elephant",
    "frame,Comerce_sell,Commerce_sell",
    "role,Commerce_sell.Seler,Commerce_sell.Seller",
    "synset,dog#n#99,dog#n#1",
    "page,Napoleonn,Napoleon"
  })
  void suggestsForANearMiss(String kind, String name, String suggestion) {
    Cli.run("lookup", kind, name).assertRefused("did you mean", suggestion);
  }

  @Test
  void knowsItalianFromTheJarAndOtherLanguagesFromOmw() throws IOException {
    assertThat(Cli.run("lookup", "word", "Vendere", "--language", "it").output())
        .contains("Commerce_sell");
    assertThat(Cli.run("export", "lexicon", "--language", "italian").output())
        .startsWith("frame\tlemma\tpos\tsynset\tscore\n")
        .contains("Commerce_sell\tvendere\tv\t02242464-v")
        .hasLineCount(1 + Mapping.load(null).lexicon("it").orElseThrow().entries().size());
    Path spanish = folder.resolve("corpora/omw-1.4/mcr/wn-data-spa.tab");
    TinyFrameNet.put(spanish, "# A wordnet\tspa\n02242464-v\tspa:lemma\tvender\n");
    assertThat(
            Cli.run("lookup", "frame", "Commerce_sell", "--language", "es", "--data", folder)
                .output())
        .contains("vender.v");
    Files.writeString(spanish, "00000001-v\tlemma\tnada\n", StandardOpenOption.APPEND);
    Cli.run("export", "lexicon", "--wordnet", spanish)
        .assertRefused("wn-data-spa.tab: line 3", "no synset 00000001-v");
  }

  @Test
  void exportsTheMappingInBothForms() {
    assertThat(Cli.run("export", "mapping").output())
        .startsWith("frame\tlu\tsynset\tscore\n")
        .contains("Commerce_sell\tsell.v\t02242464-v\t");
    assertThat(Cli.run("export", "mapping", "--to", "mapnet").output())
        .contains("\nCommerce_sell\tv#02242464\n");
    assertThat(Cli.run("export", "lexicon").output().lines().skip(1))
        .hasSizeGreaterThan(8500)
        .noneMatch(row -> row.startsWith("Commerce_sell\tsell\tv"));
  }

  @Test
  void exportsPreferencesThatSparqlCanJoinWithTheMapping() {
    assertThat(Cli.run("export", "preferences").output())
        .contains("Ingestion\tIngestor\t", "\tobserved\n", "\tborrowed\n");
    var graph = org.apache.jena.rdf.model.ModelFactory.createDefaultModel();
    Stream.of("preferences", "mapping")
        .forEach(
            name ->
                RDFParser.fromString(Cli.run("export", name, "--to", "rdf").output(), Lang.TURTLE)
                    .parse(graph));
    try (var query =
        org.apache.jena.query.QueryExecutionFactory.create(
            """
        PREFIX fs: <urn:framesense:vocabulary:>
        PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
        SELECT ?synset ?page WHERE {
          ?pair fs:unit "sell.v"; fs:frame ?frame . ?frame rdfs:label "Commerce_sell" . ?role fs:frame ?frame; rdfs:label "Seller" .
          ?preference fs:role ?role; fs:synset ?synset; fs:probability ?p . ?synset fs:page ?page
        } ORDER BY DESC(?p)
        """,
            graph)) {
      assertThat(query.execSelect().next().toString())
          .contains("wn30/00007846-n", "dbpedia.org/resource/Person");
    }
  }

  @Test
  void comparesSynsets() {
    assertThat(Cli.run("similarity", "--measure", "wup", "dog.n.01", "cat#n#1").output())
        .startsWith("0.866667");
    Cli.run("similarity", "dog.n.01", "run.v.01").assertRefused("two nouns or two verbs");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "annotate",
        "tag",
        "validate",
        "lookup",
        "similarity",
        "export",
        "train",
        "evaluate",
        "data",
        "serve",
        "completion"
      })
  void everyCommandHasAnExampleAndCompletion(String command) {
    assertThat(Cli.run(command, "--help").output())
        .containsPattern("Examples?: .*framesense " + command);
    assertThat(Cli.run("completion").output()).contains("_picocli_framesense_" + command);
  }
}
