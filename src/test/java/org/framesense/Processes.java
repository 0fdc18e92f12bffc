package org.framesense;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Runs programs in processes of their own. */
public final class Processes {
  public static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  public static final String JAR = Path.of("target/framesense.jar").toAbsolutePath().toString();

  private Processes() {}

  /** Lists among the arguments are spread out. */
  public static ProcessBuilder of(Path folder, Object... command) {
    return new ProcessBuilder(
            Arrays.stream(command)
                .flatMap(part -> part instanceof List<?> list ? list.stream() : Stream.of(part))
                .map(Object::toString)
                .toList())
        .directory(folder.toFile());
  }

  public static Cli run(ProcessBuilder builder) throws IOException, InterruptedException {
    Process process = builder.start();
    CompletableFuture<String> err =
        CompletableFuture.supplyAsync(
            () -> process.errorReader(UTF_8).lines().collect(joining("\n")),
            task -> new Thread(task).start());
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Cli(process.waitFor(), out, err.join());
  }

  public static void await(String what, Callable<Boolean> condition) throws Exception {
    for (int i = 0; !condition.call(); i++) {
      assertThat(i).as("waiting for " + what).isLessThan(12_000);
      Thread.sleep(20);
    }
  }
}
