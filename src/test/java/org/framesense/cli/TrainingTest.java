package org.framesense.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.framesense.Cli;
import org.framesense.framenet.TinyFrameNet;
import org.framesense.store.Source;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The trainers and evaluators, on a FrameNet of two frames. */
class TrainingTest {
  @TempDir Path data;

  @BeforeEach
  void writeCorpora() throws IOException {
    FileUtils.copyDirectory(
        TinyFrameNet.write(data).toFile(), data.resolve("corpora/framenet_v15").toFile());
    for (Map.Entry<String, String> file :
        Map.of(
                "mapping/gold.tsv",
                "frame\tlu\tsynsets\nCommerce_sell\tsell.v\t02242464-v\nCause_to_wake\trouse.v\t00018813-v\nCause_to_wake\twake up.v\t00018813-v\n",
                "corpora/omw-1.4/ita/wn-data-ita.tab",
                "02242464-v\tita:lemma\tvendere\n00018813-v\tita:lemma\tsvegliare\n",
                "wordnet/cili/ili-map-pwn30.tab",
                "i1\t02242464-v\n",
                "wordnet/cili/ili-map-pwn20.tab",
                "i1\t00000020-v\n",
                Source.DOMAINS.path(),
                "00000020-v\tcommerce\n",
                Source.BABELNET.path(),
                "bn:1n\t[07679356n]\tConcept\tbread#n#1\tWIKI:EN:Bread\n",
                "wikipedia/types/yago-types.tsv",
                "Knife\twordnet_tool_104451818\nKnife\twordnet_weapon_104565375\n",
                "wikipedia/types/yago-taxonomy.tsv",
                "")
            .entrySet()) {
      TinyFrameNet.put(data.resolve(file.getKey()), file.getValue());
    }
  }

  private String run(Object... arguments) {
    return Cli.run(Stream.concat(Arrays.stream(arguments), Stream.of("--data", data)).toArray())
        .output();
  }

  @ParameterizedTest
  @CsvSource({
    "frames,most frequent frame",
    "preferences,calibrated",
    "roles,without the selectional preferences",
    "mapping,First sense"
  })
  void trainsAModelThatEvaluateScoresBesideItsBaseline(String name, String baseline) {
    Path model = data.resolve(name + ".fsm");
    assertThat(run("train", name, "-o", model))
        .contains("command: framesense train " + name, "FrameNet 1.7");
    assertThat(run("evaluate", name, "--model", model)).contains("name: " + name, baseline);
  }

  @Test
  void thePapersPreferencesShareAFillerAmongItsYagoClasses() {
    Path model = data.resolve("paper.fsm");
    assertThat(run("train", "preferences", "--method", "paper", "--framenet", "1.5", "-o", model))
        .containsPattern("Linked fillers +\\d+ +226520");
    assertThat(run("export", "preferences", "--model", model))
        .contains("Commerce_sell\tGoods\t04451818-n\ttool#n#1\t0.50\t0.50000\tobserved");
  }

  @Test
  void thePapersMappingRunsThroughDkproTcWithAParallelCorpus() throws Exception {
    Path parallel =
        Files.writeString(
            data.resolve("parallel.xmi"), run("tag", "corpora/parallel", "--to", "xmi"));
    assertThat(run("evaluate", "mapping", "--method", "paper"))
        .contains(
            "without the cross-lingual feature",
            "The gold differs",
            "polynomial degree 4",
            "Overlaps alone",
            "79.4 56.9 66.3");
    assertThat(
            run(
                "train",
                "mapping",
                "--method",
                "paper",
                "--parallel",
                parallel,
                "-o",
                data.resolve("paper.fsm")))
        .contains("cross-lingual feature: used");
    assertThat(run("export", "mapping", "--model", data.resolve("paper.fsm")))
        .contains("Commerce_sell\tsell.v\t02242464-v");
    Path gold =
        Files.writeString(
            data.resolve("mine.tsv"),
            "Commerce_sell\tsell.v\t02242464-v\nCommerce_sell\tvend.v\t1-v\n");
    Cli.run("evaluate", "mapping", "--method", "paper", "--gold", gold, "--data", data)
        .assertRefused("mine.tsv: line 2");
  }
}
