package org.framesense.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.framesense.Cli;
import org.framesense.link.Linker;
import org.framesense.store.AtomicFile;
import org.framesense.store.Catalogue;
import org.framesense.store.Checksums;
import org.framesense.store.DataFolders;
import org.framesense.store.ModelFile;
import org.framesense.store.Source;
import org.framesense.store.XmlCursor;
import org.framesense.wordnet.Synset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataCommandTest {
  @TempDir Path folder;

  private static String page(String title, String extra, String text) {
    return "<page><title>"
        + title
        + "</title><ns>0</ns>"
        + extra
        + "<revision><text>"
        + XmlCursor.escape(text)
        + "</text></revision></page>\n";
  }

  private Path dump() throws IOException {
    String text =
        "The [[Zorblat Works]] built it. [[ZW|Zorblat Works]] and [[Old ZW|Zorblat Works]] and [[Zorblat|Zorblat Works]] sell a [[Quibble engine|quibbler]], a [[quibble_engine#Use|quibbler]]."
            + " {{Box|a=[[Zorblat Works]]}} [[File:A.png|thumb|A [[Quibble engine]] ]] <!-- [[Hidden]] --> [[Category:Firms]]";
    Path file = folder.resolve("dump.xml.bz2");
    try (OutputStream out =
        new org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream(
            Files.newOutputStream(file))) {
      out.write(
          ("<mediawiki>"
                  + page("Town", "", text)
                  + page("ZW", "<redirect title='Zorblat Works'/>", "")
                  + page("Old ZW", "<redirect title='ZW'/>", "")
                  + page("Zorblat", "", "{{disambiguation}} [[Other]]")
                  + "</mediawiki>")
              .getBytes(UTF_8));
    }
    return file;
  }

  @Test
  void importsADumpYagoAndBabelNetIntoAModelThatTheLinkerUses() throws IOException {
    Path types =
        Files.writeString(
            folder.resolve("types.tsv"),
            "<id_1>\t<Zorblat_Works>\trdf:type\t<wikicategory_Makers>\t\n");
    Path taxonomy =
        Files.writeString(
            folder.resolve("taxonomy.ttl"),
            "@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n<wikicategory_Makers> rdfs:subClassOf <wordnet_company_108058098> .\n");
    Path babelNet =
        Files.writeString(
            folder.resolve("babelnet"),
            "bn:1n\t[03287733n]\tConcept\tengine#n#1\tWIKI:EN:Quibble_engine\n");
    Path model = folder.resolve("links.fsm");
    Cli.run("data", "import", dump(), types, taxonomy, babelNet, "-o", model, "--tables", folder)
        .output();
    assertThat(folder.resolve("anchor-target-counts.tsv"))
        .hasContent(
            "quibbler\tQuibble engine\t2\t2\nQuibble engine\tQuibble engine\t0\t1\nZorblat Works\tZorblat Works\t3\t4\n");
    JsonNode sentence =
        Cli.annotate(
                "She joined Zorblat Works and repaired a quibble engine.",
                "--model",
                "links=" + model)
            .get(0);
    assertThat(Cli.labels(sentence, "links", "synset"))
        .containsEntry("Zorblat Works", "08058098-n");
    assertThat(Linker.load(model.toString()).tables().page("Quibble engine").orElseThrow().synset())
        .isEqualTo(Synset.of("03287733-n"));
  }

  @Test
  void aBrokenImportNamesItsPlaceAndLeavesTheEarlierModel() throws IOException {
    Path model =
        Files.write(
            folder.resolve("links.fsm"), ModelFile.resource("/org/framesense/models/tags.fsm"));
    String before = Checksums.of(model).orElseThrow();
    Map.of(
            "<mediawiki>\n<page><title>A",
            "line 2",
            "\t<A>\trdf:type\t<wikicat_B>\t\n\t<C>\trdf:type\t<wikic",
            "line 2",
            "@prefix a: <b:> .\n<A> a:b",
            "line: 2",
            "a recipe",
            "neither")
        .forEach(
            (content, place) -> {
              AtomicFile.write(folder.resolve("broken"), file -> Files.writeString(file, content));
              Cli.run("data", "import", folder.resolve("broken"), "-o", model)
                  .assertRefused("broken", place);
            });
    assertThat(Checksums.of(model)).contains(before);
  }

  @Test
  void fetchesWithChecksumsFromTheCataloguesAddresses() throws IOException {
    String md5 = "900150983cd24fb0d6963f7d28e17f72";
    HttpServer server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    Map.of(
            "/good",
            "abc",
            "/short",
            "ab",
            "/index.xml",
            "<nltk_data><package id='omw-1.4' checksum='" + md5 + "'/></nltk_data>")
        .forEach(
            (path, body) ->
                server.createContext(
                    path,
                    exchange -> {
                      exchange.sendResponseHeaders(200, 0);
                      exchange.getResponseBody().write(body.getBytes(UTF_8));
                      exchange.close();
                    }));
    server.start();
    try {
      Path catalogue =
          Files.writeString(
              folder.resolve("catalogue.tsv"),
              """
          corpus path bytes md5 licence address
          semcor corpora/semcor.zip 3 %2$s Demo-1.0 %1$s/good
          omw corpora/omw-1.4.zip 3 %1$s/index.xml Demo-1.0 %1$s/good
          cut corpora/cut.zip 3 %2$s Demo-1.0 %1$s/short
          gone corpora/gone.zip 3 %2$s Demo-1.0 %1$s/gone
          """
                  .replace(' ', '\t')
                  .formatted("http://127.0.0.1:" + server.getAddress().getPort(), md5));
      Function<String, Cli> fetch =
          name -> Cli.run("data", "fetch", name, "--catalogue", catalogue, "--data", folder);
      assertThat(fetch.apply("semcor").err()).containsSubsequence("licence: Demo-1.0", "wrote");
      assertThat(fetch.apply("semcor").err()).contains("already there");
      fetch.apply("omw").output();
      fetch.apply("cut").assertRefused("wrong checksum");
      fetch.apply("gone").assertRefused("404");
      assertThat(folder.resolve("corpora").toFile().list())
          .containsExactlyInAnyOrder("semcor.zip", "omw-1.4.zip");
      assertThat(Cli.run("data", "list", "--data", folder).output())
          .contains(folder.resolve("corpora/semcor.zip").toString());
    } finally {
      server.stop(0);
    }
  }

  @Test
  void aMissingCorpusNamesTheCommandThatGetsIt() {
    assertThat(Catalogue.read(null).entries().stream().map(Catalogue.Entry::corpus).distinct())
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(Source.values()).filter(Source::isFetchable).map(Source::id).toList());
    assertThatThrownBy(() -> new DataFolders(List.of(folder)).require(Source.FRAMENET))
        .hasMessageEndingWith("framesense data fetch framenet");
  }
}
