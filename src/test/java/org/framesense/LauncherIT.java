package org.framesense;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the packaged jar as a user would: in its own process, from another folder. */
class LauncherIT {
  @TempDir Path folder;

  private String run(String... command) throws Exception {
    Process process = new ProcessBuilder(command).directory(folder.toFile()).redirectError(folder.resolve("err").toFile()).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(Files.readString(folder.resolve("err"))).isZero();
    return out;
  }

  @Test
  void theJarAloneRunsTheMainJob() throws Exception {
    Files.copy(Path.of("target/framesense.jar"), folder.resolve("framesense.jar"));
    Files.copy(Path.of("corpora/story.txt"), folder.resolve("story.txt"));
    assertThat(run(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx1g", "-jar", "framesense.jar", "annotate", "story.txt"))
        .isEqualTo(Cli.run("annotate", "corpora/story.txt").output());
  }

  @Test
  @org.junit.jupiter.api.condition.DisabledOnOs(org.junit.jupiter.api.condition.OS.WINDOWS)
  void theLauncherWorksThroughALinkFromAnotherFolder() throws Exception {
    // This build has just made the jar; the launcher must not start a second one inside it.
    Files.writeString(Path.of("target/framesense.jar.built"), "\n");
    Files.createSymbolicLink(folder.resolve("fs"), Path.of("framesense").toAbsolutePath());
    Files.writeString(folder.resolve("my story.txt"), "The dog barked.");
    assertThat(run("./fs", "annotate", "my story.txt")).contains("dog#n#1");
  }
}
