package org.framesense.cli;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngine;
import static org.apache.uima.fit.factory.CollectionReaderFactory.createReader;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.framesense.Cli;
import org.framesense.Pipelines;
import org.framesense.framenet.TinyFrameNet;
import org.framesense.io.CorpusReader;
import org.framesense.neural.Encoder;
import org.framesense.text.Document;
import org.framesense.text.FrameLabel;
import org.framesense.type.Frame;
import org.framesense.uima.CasDocuments;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TagCommandTest {
  private static final String FBK =
      """
      <struct type="text"><struct type="p-level"><struct type="s-level">
      <struct type="t-level"><feat type="token">vende</feat><feat type="lemma">vendere</feat><feat type="pos">v</feat><feat type="wnsn">v#%s</feat></struct>
      <struct type="t-level"><feat type="token">.</feat><feat type="pos">punc</feat></struct>
      </struct></struct></struct>
      """;

  @TempDir Path folder;

  @Test
  void addsFramesToEachLanguageInItsOwnFormatAndLosesNothing() throws IOException {
    Cli run =
        Cli.run(
            "tag", "corpora/parallel", "-o", folder, "--summary", folder.resolve("summary.tsv"));
    run.output();
    assertThat(run.err()).contains("1 read").containsPattern("it +2 ");
    assertThat(folder.resolve("summary.tsv")).content().contains("it\tCommerce_sell\t1");
    for (String file : List.of("eng/market.json", "ita/market.json")) {
      String tagged = Files.readString(folder.resolve(file));
      assertThat(tagged)
          .contains("\"02242464-v\", \"Commerce_sell\"]", "\"Ingestion\"]")
          .doesNotContain("00007846-n\", ");
      assertThat(tagged.replaceAll("(-[nv]\"), \"\\w+\"]", "$1]"))
          .isEqualTo(Files.readString(Path.of("corpora/parallel", file)));
    }
  }

  @Test
  void putsAParallelTextIntoOneCasWithoutTheEncoder() throws Exception {
    long encoded = Encoder.shared().sentencesEncoded();
    JCas cas = JCasFactory.createJCas();
    createReader(
            CorpusReader.class,
            CorpusReader.PARAM_SOURCE_LOCATION,
            "corpora/parallel",
            CorpusReader.PARAM_PURPOSE,
            "TAG")
        .getNext(cas.getCas());
    createEngine(Pipelines.tagging(Map.of())).process(cas);
    Document italian = CasDocuments.read(cas.getView("it"));
    assertThat(italian.alignments())
        .extracting(
            link ->
                link.span().in(italian.text())
                    + "="
                    + link.other().in(CasDocuments.readAll(cas).get(0).text()))
        .contains("vendette=sold", "mangiò pane=Marta ate bread");
    assertThat(italian.frames().map(FrameLabel::frame))
        .containsExactlyElementsOf(
            cas.getView("en").select(Frame.class).map(Frame::getCategory).toList());
    assertThat(Encoder.shared().sentencesEncoded()).isEqualTo(encoded);
  }

  @Test
  void givesAnAlignedWordItsPartnersFrameInNtuMc() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("text.xml"),
            """
        <?xml version="1.0"?>
        <!DOCTYPE Corpus SYSTEM "missing.dtd">
        <Corpus>
        <Document language="ita"><Sentence sid="i1"><Word wid="i1.1" surface_form="cede" lemma="cedere" pos="v"/><Concept wid="i1.1" synset_tag="02199590-v"/></Sentence></Document>
        <Document language="eng"><Sentence sid="e1"><Word wid="e1.1" surface_form="sells" lemma="sell" pos="v"/><Concept wid="e1.1" clemma="sell" synset_tag="02242464-v"/></Sentence></Document>
        <Alignment><SentAlignment sid_from="e1" sid_to="i1"><WordAlignment wid_from="e1.1" wid_to="i1.1"/></SentAlignment></Alignment>
        </Corpus>
        """);
    assertThat(
            Cli.run("tag", file)
                .output()
                .replace("><Tag category=\"frame\" value=\"Commerce_sell\"/></Concept>", "/>!"))
        .isEqualTo(Files.readString(file).replace("-v\"/>", "-v\"/>!"));
  }

  @Test
  void tagsSemCorInItsOwnMarkup() throws IOException {
    String sgml =
        "<contextfile concordance=brown>\n<context filename=br-z01>\n<s snum=1>\n<wf cmd=done pos=VB lemma=sell wnsn=1 lexsn=2:40:00::%s>sold</wf>\n</s>\n</context>\n</contextfile>\n";
    assertThat(
            Cli.run("tag", Files.writeString(folder.resolve("br-z01"), sgml.formatted("")))
                .output())
        .isEqualTo(sgml.formatted(" frame=Commerce_sell"));
  }

  @Test
  void convertsOlderIdsAndNeverTakesThemForCurrentOnes() throws IOException {
    TinyFrameNet.put(folder.resolve("data/wordnet/cili/ili-map-pwn30.tab"), "i1\t02242464-v\n");
    for (String version : List.of("16", "20", "31")) {
      TinyFrameNet.put(
          folder.resolve("data/wordnet/cili/ili-map-pwn" + version + ".tab"),
          "i1\t000000" + version + "-v\n");
    }
    Path file = folder.resolve("italian/text.xml");
    for (String id : List.of("00000016", "00000020", "00000031", "02242464")) {
      TinyFrameNet.put(file, FBK.formatted(id));
      assertThat(Cli.run("tag", file, "--data", folder.resolve("data")).output())
          .contains("v#" + id + "</feat><feat type=\"frame\">Commerce_sell</feat>");
    }
    Cli.run("tag", file, "--data", folder.resolve("data"), "--wordnet", "1.6")
        .assertRefused("not of WordNet 1.6");
    TinyFrameNet.put(file, FBK.formatted("00000099"));
    Cli.run("tag", file, "--data", folder.resolve("data")).assertRefused("text.xml", "fit none of");
  }

  @Test
  void annotateReachesItalianAndWordsThatFrameNetLacks() throws IOException {
    JsonNode italian = Cli.annotate(Path.of("corpora/italian.conllu")).get(0);
    assertThat(Cli.labels(italian, "frames", "frame")).containsEntry("vende", "Commerce_sell");
    assertThat(italian.path("senses")).isEmpty();
    Cli.run("annotate", "corpora/italian.conllu", "--layers", "senses")
        .assertRefused("no model for the language \"it\"");
    JsonNode english = Cli.annotate("They followed the footpath.").get(0);
    assertThat(Cli.labels(english, "frames", "frame")).containsEntry("footpath", "Roadways");
    assertThat(Cli.labels(english, "frames", "induced"))
        .containsEntry("footpath", "true")
        .containsEntry("followed", "");
  }
}
