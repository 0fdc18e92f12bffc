package org.framesense.batch;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.framesense.Cli;
import org.framesense.Processes;
import org.framesense.framenet.TinyFrameNet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A batch that is really killed, or really cannot write. */
class InterruptionIT {
  private static final int DOCUMENTS = 300;
  private static final List<String> COMMAND =
      List.of(
          Processes.JAVA,
          "-Xmx1g",
          "-jar",
          Processes.JAR,
          "annotate",
          "in",
          "--to",
          "jsonl",
          "-o",
          "out");

  @TempDir Path folder;

  private int outputs() {
    return requireNonNullElse(
            folder.resolve("out").toFile().list((unused, name) -> name.endsWith(".jsonl")),
            new String[0])
        .length;
  }

  @Test
  void resumesAfterEachKill() throws Exception {
    for (int i = 0; i < DOCUMENTS; i++) {
      TinyFrameNet.put(
          folder.resolve("in/" + i + ".txt"),
          "The farmer sold " + i + " horses. Rain fell on the village all night.");
    }
    for (int wanted : new int[] {10, 100}) {
      Process process = Processes.of(folder, COMMAND).start();
      try {
        Processes.await("outputs", () -> outputs() >= wanted);
      } finally {
        process.destroyForcibly().waitFor();
      }
    }
    int done = outputs();
    assertThat(done).isLessThan(DOCUMENTS);
    assertThat(Processes.run(Processes.of(folder, COMMAND)).err())
        .isEqualTo(
            "300 read = " + (DOCUMENTS - done) + " written + 0 failed + " + done + " skipped");
    Cli.run("annotate", folder.resolve("in"), "--to", "jsonl", "-o", folder.resolve("whole"))
        .output();
    assertThat(BatchTest.contents(folder.resolve("out")))
        .isEqualTo(BatchTest.contents(folder.resolve("whole")));
  }

  /**
   * A limit on the size of files makes writes fail half way, as a full disk does, and needs no
   * mount.
   */
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void leavesNoHalfFileWhenSpaceRunsOutAndFinishesLater() throws Exception {
    String sentence = "\"s_%d\": {\"t\": [\"sold\", \"sell\", \"v\", \"02242464-v\"]}";
    TinyFrameNet.put(
        folder.resolve("in/large.json"),
        IntStream.range(0, 3000).mapToObj(sentence::formatted).collect(joining(",", "{", "}")));
    TinyFrameNet.put(folder.resolve("in/small.json"), "{" + sentence.formatted(1) + "}");
    List<String> tag =
        List.of(
            Processes.JAVA,
            "-XX:-UsePerfData",
            "-jar",
            Processes.JAR,
            "tag",
            "in",
            "--to",
            "jsonl",
            "-o",
            "out");
    Cli full =
        Processes.run(Processes.of(folder, "sh", "-c", "ulimit -f 400 && exec \"$@\"", "sh", tag));
    full.assertRefused("large.json");
    assertThat(full.err()).contains("2 read = 1 written + 1 failed");
    assertThat(BatchTest.contents(folder.resolve("out"))).containsOnlyKeys("small.json.jsonl");
    assertThat(Processes.run(Processes.of(folder, tag)).err())
        .contains("1 written + 0 failed + 1 skipped");
  }
}
