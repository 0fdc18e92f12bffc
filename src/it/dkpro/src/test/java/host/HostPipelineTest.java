package host;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;
import static org.apache.uima.fit.factory.CollectionReaderFactory.createReaderDescription;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.uima.UIMAFramework;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.dkpro.core.io.conll.Conll2009Writer;
import org.dkpro.core.io.text.TextReader;
import org.dkpro.core.io.xmi.XmiWriter;
import org.dkpro.core.opennlp.OpenNlpPosTagger;
import org.dkpro.core.opennlp.OpenNlpSegmenter;
import org.framesense.neural.Encoder;
import org.framesense.uima.FrameAnnotator;
import org.framesense.uima.PreferenceScorer;
import org.framesense.uima.RoleAnnotator;
import org.framesense.uima.SenseAnnotator;
import org.framesense.uima.WikipediaLinker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostPipelineTest {
  @TempDir Path folder;

  @Test
  void runsOurEnginesBetweenDkprosOwn() throws Exception {
    Files.writeString(
        folder.resolve("farm.txt"),
        "The farmer sold a horse to his neighbour. Rain fell on Paris.");
    SimplePipeline.runPipeline(
        createReaderDescription(
            TextReader.class,
            TextReader.PARAM_SOURCE_LOCATION,
            folder + "/*.txt",
            TextReader.PARAM_LANGUAGE,
            "en"),
        createEngineDescription(
            OpenNlpSegmenter.class,
            OpenNlpSegmenter.PARAM_SEGMENTATION_MODEL_LOCATION,
            "classpath:/opennlp-en-ud-ewt-sentence-1.3-2.5.4.bin",
            OpenNlpSegmenter.PARAM_TOKENIZATION_MODEL_LOCATION,
            "classpath:/opennlp-en-ud-ewt-tokens-1.3-2.5.4.bin"),
        createEngineDescription(
            OpenNlpPosTagger.class,
            OpenNlpPosTagger.PARAM_MODEL_LOCATION,
            "classpath:/opennlp-en-ud-ewt-pos-1.3-2.5.4.bin"),
        createEngineDescription(SenseAnnotator.class),
        createEngineDescription(WikipediaLinker.class),
        createEngineDescription(FrameAnnotator.class),
        createEngineDescription(RoleAnnotator.class),
        createEngineDescription(PreferenceScorer.class),
        createEngineDescription(
            XmiWriter.class, XmiWriter.PARAM_TARGET_LOCATION, folder.resolve("xmi").toString()),
        createEngineDescription(
            Conll2009Writer.class,
            Conll2009Writer.PARAM_TARGET_LOCATION,
            folder.resolve("conll").toString()));

    assertThat(folder.resolve("xmi/farm.txt.xmi"))
        .content()
        .contains("horse%1:05:00::", "title=\"Paris\"", "Commerce_sell", "head=\"farmer\"");
    assertThat(folder.resolve("conll/farm.txt.conll"))
        .content()
        .contains("Commerce_sell", "Seller");
    assertThat(Encoder.shared().sentencesEncoded()).isEqualTo(2);
    assertThat(UIMAFramework.getVersionString()).isEqualTo(System.getProperty("expected.uima"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ai/djl/engine/Engine",
        "org/apache/jena/graph/Node",
        "picocli/CommandLine",
        "org/apache/spark/sql/Row",
        "org/slf4j/nop/NOPServiceProvider",
        "io/javalin/Javalin"
      })
  void bringsNothingThatAnnotatingDoesNotNeed(String name) {
    assertThat(getClass().getResource("/" + name + ".class")).isNull();
  }
}
