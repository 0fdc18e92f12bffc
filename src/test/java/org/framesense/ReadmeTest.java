package org.framesense;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReadmeTest {
  private static String block(String language) throws IOException {
    return StringUtils.substringBetween(
        Files.readString(Path.of("README.md")), "```" + language + "\n", "```");
  }

  @Test
  void theJavaExampleCompilesAndRuns(@TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve("Example.java"), block("java"));
    assertThat(
            Processes.run(
                    Processes.of(
                        folder,
                        Processes.JAVA,
                        "-cp",
                        System.getProperty("java.class.path"),
                        "Example.java"))
                .output())
        .contains("Commerce_sell", "Seller: The farmer");
  }

  @Test
  void theResultThatItShowsIsReal() throws IOException {
    assertThat(Cli.run("annotate", "corpora/story.txt").output()).contains(block("text"));
  }
}
