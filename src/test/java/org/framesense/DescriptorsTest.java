package org.framesense;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.cas.CAS;
import org.apache.uima.fit.factory.AggregateBuilder;
import org.apache.uima.jcas.JCas;
import org.apache.uima.util.XMLInputSource;
import org.framesense.framenet.TinyFrameNet;
import org.framesense.type.FrameElement;
import org.framesense.type.Sense;
import org.framesense.uima.CasDocuments;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rewrites the generated files when run with {@code -Ddescriptors.write}, and else checks them. */
class DescriptorsTest {
  private static final String TEXT = "The farmer sold a horse.";

  @Test
  void areUpToDate() throws Exception {
    for (Map.Entry<String, String> file : Descriptors.generate().entrySet()) {
      if (Boolean.getBoolean("descriptors.write")) {
        TinyFrameNet.put(Path.of(file.getKey()), file.getValue());
      }
      assertThat(Path.of(file.getKey()))
          .as("stale: run ./mvnw test -Dtest=DescriptorsTest -Ddescriptors.write")
          .hasContent(file.getValue());
    }
  }

  private static AnalysisEngineDescription parse(String name) throws Exception {
    return UIMAFramework.getXMLParser()
        .parseAnalysisEngineDescription(new XMLInputSource(new File("desc", name + ".xml")));
  }

  @Test
  void runInPlainUimaAsAggregatesAndOneByOneInAMappedView() throws Exception {
    JCas together = UIMAFramework.produceAnalysisEngine(parse("Annotation")).newJCas();
    together.setDocumentText(TEXT);
    for (String name : List.of("Annotation", "Tagging", "Validation")) {
      UIMAFramework.produceAnalysisEngine(parse(name)).process(together);
    }
    AggregateBuilder mapped = new AggregateBuilder();
    for (String name :
        List.of(
            "Preprocessor",
            "SenseAnnotator",
            "WikipediaLinker",
            "FrameAnnotator",
            "RoleAnnotator",
            "PreferenceScorer",
            "SenseFrameTagger",
            "RoleValidator")) {
      mapped.add(parse(name), CAS.NAME_DEFAULT_SOFA, "english");
    }
    AnalysisEngine engine =
        UIMAFramework.produceAnalysisEngine(mapped.createAggregateDescription());
    JCas apart = engine.newJCas();
    apart.setDocumentText("Nothing is to be done here.");
    apart.createView("english").setDocumentText(TEXT);
    engine.process(apart);
    assertThat(CasDocuments.read(apart.getView("english"))).isEqualTo(CasDocuments.read(together));
    assertThat(apart.select(Sense.class).asList()).isEmpty();
    assertThat(
            together
                .select(FrameElement.class)
                .map(role -> role.getRole() + " " + role.getVerdict()))
        .contains("Seller accepted");
  }

  @ParameterizedTest
  @CsvSource({
    "Annotation,annotate,jsonl,story.txt,story.txt.jsonl",
    "Tagging,tag,source,parallel/eng/market.json,market.json",
    "Validation,validate,source,semafor.jsonl,semafor.jsonl"
  })
  void uimasOwnCpeGivesWhatTheCommandLineGives(
      String name, String command, String format, String input, String output, @TempDir Path folder)
      throws Exception {
    var cpe =
        UIMAFramework.getXMLParser()
            .parseCpeDescription(new XMLInputSource(new File("desc/cpe", name + ".xml")));
    cpe.getAllCollectionCollectionReaders()[0]
        .getConfigurationParameterSettings()
        .setParameterValue("sourceLocation", "corpora/" + input);
    cpe.getCpeCasProcessors()
        .getCpeCasProcessor(1)
        .getConfigurationParameterSettings()
        .setParameterValue("targetLocation", folder.toString());
    UIMAFramework.produceCollectionProcessingEngine(cpe).process();
    Processes.await("the CPE", () -> Files.exists(folder.resolve(output)));
    assertThat(folder.resolve(output))
        .hasContent(Cli.run(command, "corpora/" + input, "--to", format).output());
  }

  /** INCEpTION imports only such features. */
  @Test
  void ourTypesAddOnlyPrimitiveFeatures() throws Exception {
    assertThat(
            Arrays.stream(
                    UIMAFramework.getXMLParser()
                        .parseTypeSystemDescription(
                            new XMLInputSource(new File("typesystem/Framesense.xml")))
                        .getTypes())
                .flatMap(type -> Arrays.stream(type.getFeatures())))
        .isNotEmpty()
        .allMatch(
            feature ->
                feature.getRangeTypeName().matches("uima.cas.(String|Float|Integer|Boolean)"));
  }
}
