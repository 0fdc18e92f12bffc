package org.framesense.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.framesense.Cli;
import org.framesense.store.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValidateCommandTest {
  private static final String TOKENS = "The farmer sold a horse to his neighbour .";

  @TempDir Path folder;

  private static String role(String name, int start, int end) {
    return "{\"name\":\"%s\",\"spans\":[{\"start\":%d,\"end\":%d}]}".formatted(name, start, end);
  }

  private static String line(String frame, String... roles) {
    return "{\"mine\":1.10,\"frames\":[{\"target\":"
        + role(frame, 2, 3)
        + ",\"annotationSets\":[{\"rank\":0,\"score\":9.5,\"frameElements\":["
        + String.join(",", roles)
        + "]},{\"rank\":1,\"score\":3.25,\"frameElements\":["
        + role("Buyer", 3, 5)
        + "]}]}],\"tokens\":"
        + Json.write(TOKENS.split(" "))
        + "}\n";
  }

  private static final String SELLER = role("Seller", 0, 2);
  private static final String WRONG = line("Commerce_sell", SELLER, role("Buyer", 3, 5));

  private Cli validate(String content, Object... options) throws IOException {
    return Cli.run(
        Stream.concat(
                Stream.of("validate", Files.writeString(folder.resolve("run"), content)),
                Arrays.stream(options))
            .toArray());
  }

  @Test
  void removesAWrongLabelAndLeavesEverythingElse() throws IOException {
    String others = "{\"error\": \"failed\"}\n" + line("No_such_frame", SELLER);
    Cli run = validate(WRONG + others);
    assertThat(run.output()).isEqualTo(line("Commerce_sell", SELLER) + others);
    assertThat(run.err()).contains("3 labels: 1 accepted, 1 rejected, 0 repaired, 1 unjudged");
  }

  @Test
  void marksReportsAndRepairs() throws IOException {
    assertThat(validate(WRONG, "--mark").output())
        .isEqualTo(WRONG.replaceFirst("\"end\":5}", "\"end\":5,\"verdict\":\"rejected\"}"));
    assertThat(validate(WRONG, "--report").output().lines().toList().get(2))
        .contains("Buyer", "a horse\thorse\t02374451-n", "rejected\tthe role model prefers Goods");
    validate(WRONG, "--repair", "-o", folder.resolve("out"), "--report", folder.resolve("report"))
        .output();
    assertThat(folder.resolve("out"))
        .hasContent(line("Commerce_sell", SELLER, role("Goods", 3, 5)));
    assertThat(folder.resolve("report")).content().contains("repaired");
    assertThat(validate(line("Commerce_sell", role("Seller", 1, 2)), "--repair").output())
        .isEqualTo(line("Commerce_sell", SELLER));
    validate(WRONG, "-o", folder.resolve("run"), "--overwrite").assertRefused("is an input");
  }

  @ParameterizedTest
  @ValueSource(strings = {"exact", "path", "wup", "lin", "jcn"})
  void thePapersMethodsFollowTheirThresholdAndKeepWhatHasNoType(String method) throws IOException {
    String untypable = role("Manner", 8, 9);
    String content = line("Commerce_sell", role("Buyer", 3, 5), untypable);
    assertThat(validate(content, "--method", method, "--threshold", 0).output()).isEqualTo(content);
    assertThat(validate(content, "--method", method, "--threshold", 0.9).output())
        .isEqualTo(line("Commerce_sell", untypable));
  }

  @Test
  void passesBrokenLinesThroughAndFails() throws IOException {
    String broken = "{\"frames\": [\n" + line("Commerce_sell", role("Goods", 3, 50));
    Cli run = validate(broken + WRONG);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("run: line 1: malformed JSON", "run: line 2: the span");
    assertThat(run.out()).isEqualTo(broken + line("Commerce_sell", SELLER));
    validate("Just some prose.").assertRefused("not a frame parser's output");
  }

  @Test
  void resolvesTheNamesOfFrameNet15AndWritesThemAsTheyCame() throws IOException {
    String elements =
        "0\t1.0\t3\tPermitting\tallow.v\t2\tallows\t0\tState_of_affairs\t3:4\tPrinciple\t0:1\n0\t1.0\t2\tQuantity\tnumber.n\t1\tnumber\t1\tIndividuals\t2:3\n";
    validate(elements).assertRefused("--sentences");
    Files.writeString(
        folder.resolve("sentences.tokenized"),
        "The law allows free trade .\nA number of people came .\n");
    assertThat(validate(elements, "--threshold", 0).output()).isEqualTo(elements);
    assertThat(validate(elements, "--report").output())
        .contains("Permitting", "Quantity")
        .doesNotContain("no such")
        .containsPattern("Individuals.*accepted");
  }

  @Test
  void scoresAUsersOwnRunAndDrawsItsCurves() throws IOException {
    Path run = Files.writeString(folder.resolve("run"), WRONG);
    Path gold =
        Files.writeString(
            folder.resolve("gold"), line("Commerce_sell", SELLER, role("Goods", 3, 5)));
    assertThat(Cli.run("evaluate", "validation", "--run", run, "--gold", gold).output())
        .containsPattern("parser alone +50.0 +50.0")
        .containsPattern("learned [\\d.]+ +100.0 +50.0")
        .containsPattern("with repair +100.0 +100.0");
    assertThat(
            Cli.run("evaluate", "validation", "--run", run, "--gold", gold, "--to", "html")
                .output())
        .contains("<polyline", "Recall (%)");
  }
}
