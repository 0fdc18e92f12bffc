package org.framesense.batch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.framesense.Cli;
import org.framesense.framenet.TinyFrameNet;
import org.framesense.io.OutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BatchTest {
  @TempDir Path folder;

  /** The files below a folder, without hidden ones, by relative path. */
  static Map<String, String> contents(Path root) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    for (File file : FileUtils.listFiles(root.toFile(), null, true)) {
      String path = root.relativize(file.toPath()).toString().replace('\\', '/');
      if (!path.startsWith(".")) {
        contents.put(path, Files.readString(file.toPath()));
      }
    }
    return contents;
  }

  private Path put(String path, String content) throws IOException {
    TinyFrameNet.put(folder.resolve(path), content);
    return folder.resolve(path);
  }

  private Cli annotate(Object... options) {
    return Cli.run(
        Stream.concat(
                Stream.of("annotate", folder.resolve("in"), "-o", folder.resolve("out")),
                Arrays.stream(options))
            .toArray());
  }

  @Test
  void aBadDocumentCostsOnlyItselfAndARerunRedoesOnlyWhatChanged() throws IOException {
    put("in/a.txt", "Dogs bark.");
    put("in/deep/b.txt", "Cats purr.");
    put("in/c.pdf", "%PDF-1.4");
    Cli first = annotate();
    first.assertRefused("c.pdf", "a PDF file");
    assertThat(first.err()).contains("3 read = 2 written + 1 failed + 0 skipped");
    assertThat(contents(folder.resolve("out"))).containsOnlyKeys("a.txt.txt", "deep/b.txt.txt");
    put("in/a.txt", "Birds sing.");
    assertThat(annotate().err()).contains("1 written + 1 failed + 1 skipped");
    assertThat(folder.resolve("out/a.txt.txt")).content().contains("Birds");
    Files.delete(folder.resolve("out/deep/b.txt.txt"));
    assertThat(annotate().err()).contains("1 written + 1 failed + 1 skipped");
    assertThat(annotate("--layers", "senses").err()).contains("2 written");
    assertThat(
            annotate(
                    "--layers",
                    "senses",
                    "--model",
                    "senses=src/main/resources/org/framesense/models/senses.fsm")
                .err())
        .contains("2 written");
  }

  @Test
  void replacesNoFileThatItDidNotWriteNorAnInput() throws IOException {
    put("in/a.txt", "Dogs bark.");
    Path mine = put("out/a.txt.txt", "my notes");
    annotate().assertRefused("a.txt.txt", "--overwrite");
    assertThat(mine).hasContent("my notes");
    annotate("--overwrite").output();
    Path input = put("in/a.txt.txt", "Cats purr.");
    Cli.run("annotate", folder.resolve("in"), "-o", folder.resolve("in"), "--overwrite")
        .assertRefused("a.txt.txt: is an input");
    assertThat(input).hasContent("Cats purr.");
  }

  @Test
  void keepsInputsOfOneNameApartAndItsOwnOutputsOutOfTheNextRun() throws IOException {
    Cli.run(
            "annotate",
            put("x/a.txt", "Dogs bark."),
            put("y/a.txt", "Cats purr."),
            "-o",
            folder.resolve("out"))
        .output();
    assertThat(contents(folder.resolve("out"))).containsOnlyKeys("x/a.txt.txt", "y/a.txt.txt");
    Cli.run("annotate", folder.resolve("x"), "-o", folder.resolve("x/out")).output();
    assertThat(Cli.run("annotate", folder.resolve("x"), "-o", folder.resolve("x/out")).err())
        .contains("1 read = 0 written + 0 failed + 1 skipped");
  }

  @Test
  @org.junit.jupiter.api.condition.DisabledOnOs(org.junit.jupiter.api.condition.OS.WINDOWS)
  void followsNoLinkOutOfTheOutputFolder() throws IOException {
    put("in/deep/a.txt", "Dogs bark.");
    Path elsewhere = Files.createDirectories(folder.resolve("elsewhere"));
    Files.createSymbolicLink(
        Files.createDirectories(folder.resolve("out")).resolve("deep"), elsewhere);
    annotate().assertRefused("would be written outside");
    assertThat(elsewhere).isEmptyDirectory();
  }

  @ParameterizedTest
  @EnumSource(
      value = OutputFormat.class,
      mode = EnumSource.Mode.EXCLUDE,
      names = {"SOURCE", "MARKED"})
  void writesTheSameBytesOnOneThreadAndOnFour(OutputFormat format) throws IOException {
    for (int threads : new int[] {1, 4}) {
      Cli.run(
              "annotate",
              "corpora/story.txt",
              "corpora/reviews.csv",
              "corpora/semafor.jsonl",
              "--to",
              format,
              "--threads",
              threads,
              "-o",
              folder.resolve("t" + threads))
          .output();
    }
    assertThat(contents(folder.resolve("t4")))
        .hasSizeGreaterThanOrEqualTo(3)
        .isEqualTo(contents(folder.resolve("t1")));
  }

  @Test
  void takesATableWithoutRows() throws IOException {
    assertThat(Cli.annotate(put("empty.csv", "id,text\n"))).isEmpty();
  }

  @Test
  void takesEachRowAsADocumentAndCarriesItsFields() throws IOException {
    Cli run =
        Cli.run(
            "annotate",
            put(
                "rows.jsonl",
                "{\"id\": 7, \"text\": \"Dogs bark.\", \"n\": 1.50}\n{broken\n\n{\"text\": \"Der Hund ist nicht das Problem.\"}\n{\"text\": \"Cats purr.\"}\n"),
            "--to",
            "jsonl");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err())
        .contains(
            "rows.jsonl: line 2: malformed JSON",
            "rows.jsonl: row 3: ",
            "language \"de\"",
            "4 read = 2 written + 2 failed");
    assertThat(run.out().lines())
        .satisfiesExactly(
            line -> assertThat(line).startsWith("{\"doc\":\"7\",\"fields\":{\"n\":1.50}"),
            line -> assertThat(line).startsWith("{\"doc\":\"4\","));
  }
}
