package org.framesense.batch;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.spark.sql.SparkSession;
import org.framesense.Cli;
import org.framesense.Processes;
import org.framesense.store.Json;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Submits the runnable jar to a Spark that has only its own jars, which src/it/spark collects. */
class SparkIT {
  private static final Path HOME = Path.of("target/it/spark").toAbsolutePath();

  @TempDir Path folder;

  /** Runs the job, then turns its Parquet into JSON, which this test can read. */
  public static final class Driver {
    private Driver() {}

    public static void main(String[] args) {
      SparkAnnotation.main(new String[] {args[0] + "/rows.jsonl", args[0] + "/parquet"});
      SparkSession spark = SparkSession.builder().master("local[1]").getOrCreate();
      spark.read().parquet(args[0] + "/parquet").coalesce(1).write().json(args[0] + "/json");
      spark.stop();
    }
  }

  private ProcessBuilder spark(Object... command) {
    ProcessBuilder builder =
        Processes.of(
            folder,
            Processes.JAVA,
            "-Xmx1g",
            "-XX:TieredStopAtLevel=1",
            Stream.of(
                    "java.lang",
                    "java.lang.invoke",
                    "java.nio",
                    "java.net",
                    "java.util",
                    "sun.nio.ch",
                    "jdk.internal.misc")
                .map(name -> "--add-opens=java.base/" + name + "=ALL-UNNAMED")
                .toList(),
            "-cp",
            HOME.resolve("jars") + File.separator + "*",
            List.of(command));
    builder
        .environment()
        .putAll(
            Map.of(
                "SPARK_HOME",
                HOME.toString(),
                "SPARK_LOCAL_IP",
                "127.0.0.1",
                "SPARK_SCALA_VERSION",
                "2.13"));
    return builder;
  }

  private ProcessBuilder submit(String master, int rows) throws IOException {
    Files.write(
        folder.resolve("good.jsonl"),
        IntStream.range(0, rows)
            .mapToObj(
                i ->
                    Json.write(
                        Map.of(
                            "id",
                            "d" + i,
                            "text",
                            "The farmer sold " + i + " horses. Rain fell on Paris.")))
            .toList());
    Files.writeString(
        folder.resolve("rows.jsonl"),
        Files.readString(folder.resolve("good.jsonl")) + "{\"id\": \"bad\"}\n");
    Path driver = folder.resolve("driver.jar");
    assertThat(
            java.util.spi.ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                    System.out,
                    System.err,
                    "cf",
                    driver.toString(),
                    "-C",
                    "target/test-classes",
                    "org/framesense/batch"))
        .isZero();
    return spark(
        "org.apache.spark.deploy.SparkSubmit",
        "--master",
        master,
        "--conf",
        "spark.ui.enabled=false",
        "--conf",
        "spark.driver.host=127.0.0.1",
        "--conf",
        "spark.sql.shuffle.partitions=8",
        "--jars",
        Processes.JAR,
        "--class",
        Driver.class.getName(),
        driver,
        folder);
  }

  private void assertEqualToTheCpe() throws IOException {
    Map<String, JsonNode> rows =
        BatchTest.contents(folder.resolve("json")).values().stream()
            .flatMap(String::lines)
            .map(Cli::json)
            .collect(toMap(row -> row.path("id").asText(), row -> row));
    assertThat(rows.remove("bad").path("error").asText()).isEqualTo("bad: the row has no text");
    List<JsonNode> expected = Cli.annotate(folder.resolve("good.jsonl"));
    assertThat(expected)
        .hasSize(2 * rows.size())
        .allSatisfy(
            sentence -> {
              String id = ((ObjectNode) sentence).remove("doc").asText();
              assertThat(rows.get(id).path("sentences").get(sentence.path("sentence").asInt()))
                  .isEqualTo(sentence);
            });
  }

  @Test
  void equalsTheCpeInLocalMode() throws Exception {
    Processes.run(submit("local[2]", 12)).output();
    assertEqualToTheCpe();
  }

  @Test
  @Tag("cluster")
  void equalsTheCpeWhenAWorkerIsKilled() throws Exception {
    List<Process> started = new ArrayList<>();
    Path masterLog = folder.resolve("master.log");
    Path driverLog = folder.resolve("driver.log");
    try {
      started.add(
          spark(
                  "-Dspark.master.rest.enabled=false",
                  "org.apache.spark.deploy.master.Master",
                  "--host",
                  "127.0.0.1",
                  "--port",
                  "0",
                  "--webui-port",
                  "0")
              .redirectErrorStream(true)
              .redirectOutput(masterLog.toFile())
              .start());
      Processes.await("the master", () -> Files.readString(masterLog).contains("ALIVE"));
      String master =
          Pattern.compile("spark://127.0.0.1:\\d+")
              .matcher(Files.readString(masterLog))
              .results()
              .findFirst()
              .orElseThrow()
              .group();
      for (int i = 0; i < 2; i++) {
        started.add(
            spark(
                    "org.apache.spark.deploy.worker.Worker",
                    master,
                    "--host",
                    "127.0.0.1",
                    "--webui-port",
                    "0",
                    "--cores",
                    "1",
                    "--memory",
                    "1g",
                    "--work-dir",
                    "worker" + i)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve(i + ".log").toFile())
                .start());
      }
      Process driver =
          submit(master, 2000).redirectErrorStream(true).redirectOutput(driverLog.toFile()).start();
      started.add(driver);
      Processes.await(
          "the first annotated partition",
          () ->
              folder.resolve("parquet").toFile().exists()
                  && !FileUtils.listFiles(
                          folder.resolve("parquet").toFile(), new String[] {"parquet"}, true)
                      .isEmpty());
      kill(started.get(1));
      assertThat(driver.waitFor()).as(Files.readString(driverLog)).isZero();
      assertThat(driverLog).content().contains("Lost executor");
      assertEqualToTheCpe();
    } finally {
      started.forEach(SparkIT::kill);
    }
  }

  private static void kill(Process process) {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroyForcibly().onExit().join();
    children.forEach(ProcessHandle::destroyForcibly);
  }
}
