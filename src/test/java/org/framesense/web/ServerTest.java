package org.framesense.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.framesense.Cli;
import org.framesense.Processes;
import org.framesense.store.DataFolders;
import org.framesense.store.Json;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerTest {
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static Server server;

  static Server start(int threads, int queue) throws Exception {
    return new Server(
        new Server.Settings(
            "127.0.0.1", 0, List.of(), threads, queue, DataFolders.startingWith(null)));
  }

  @BeforeAll
  static void open() throws Exception {
    server = start(4, 100);
  }

  @AfterAll
  static void close() {
    server.close();
  }

  private static CompletableFuture<HttpResponse<String>> send(Server to, String path, String body) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + to.port() + path));
    return CLIENT.sendAsync(
        (body == null ? request : request.POST(HttpRequest.BodyPublishers.ofString(body))).build(),
        HttpResponse.BodyHandlers.ofString());
  }

  private static Socket raw(Server to, String head) throws IOException {
    Socket socket = new Socket(InetAddress.getLoopbackAddress(), to.port());
    socket.getOutputStream().write((head.replace("\n", "\r\n") + "\r\n\r\n").getBytes(UTF_8));
    return socket;
  }

  @Test
  void givesFiftyClientsAtOnceWhatTheCommandLineGives() {
    List<String> texts =
        IntStream.range(0, 50)
            .mapToObj(i -> "The farmer sold " + i + " horses in the café.")
            .toList();
    List<CompletableFuture<HttpResponse<String>>> answers =
        IntStream.range(0, 50)
            .mapToObj(
                i ->
                    send(
                        server,
                        "/api/annotate",
                        Json.write(Map.of("id", "" + (i + 1), "text", texts.get(i)))))
            .toList();
    assertThat(answers.stream().map(answer -> Cli.json(answer.join().body()).at("/sentences/0")))
        .containsExactlyElementsOf(
            Cli.annotate(
                texts.stream()
                    .map(text -> Json.write(Map.of("text", text)))
                    .collect(joining("\n"))));
  }

  @Test
  void validatesAsTheCommandLineDoes() throws IOException {
    assertThat(
            send(
                    server,
                    "/api/validate?to=source&repair=true",
                    Files.readString(Path.of("corpora/semafor.jsonl")))
                .join()
                .body())
        .isEqualTo(Cli.run("validate", "corpora/semafor.jsonl", "--repair").output());
  }

  @Test
  void answersEveryPathOfItsDescription() {
    Cli.json(send(server, "/openapi.json", null).join().body())
        .path("paths")
        .properties()
        .forEach(
            path -> {
              String query =
                  path.getValue()
                      .at("/get/parameters")
                      .valueStream()
                      .filter(one -> one.has("example"))
                      .map(one -> one.path("name").asText() + "=" + one.path("example").asText())
                      .collect(joining("&"));
              assertThat(
                      send(
                              server,
                              path.getKey() + "?" + query,
                              path.getValue().has("post") ? "" : null)
                          .join()
                          .statusCode())
                  .as(path.getKey())
                  .isEqualTo(200);
            });
    assertThat(send(server, "/api/similarity?a=dog.n.01&b=cat.n.01", null).join().body())
        .isEqualTo("{\"score\":0.2}");
  }

  @ParameterizedTest
  @CsvSource({
    "/api/annotate?layers=nope,1,400,must be one of",
    "/api/validate,1,400,not a frame parser",
    "/api/annotate?language=de,1,400,no model",
    "/api/annotate,400000,413,limit",
    "/api/annotate,2000001,413,2 MB",
    "/api/lookup?kind=frame&name=Arest,0,404,Arrest"
  })
  void saysWhyItRefuses(String path, int length, int status, String reason) {
    HttpResponse<String> response =
        send(server, path, length == 0 ? null : "x".repeat(length)).join();
    assertThat(response.statusCode()).isEqualTo(status);
    assertThat(Cli.json(response.body()).path("error").asText()).contains(reason);
  }

  @ParameterizedTest
  @CsvSource({
    "Host: localhost,200",
    "Host: other.example,403",
    "'Host: localhost\nOrigin: http://other.example',403"
  })
  void answersOnlyItsOwnNamesAndPage(String headers, String status) throws IOException {
    try (Socket socket = raw(server, "GET / HTTP/1.1\n" + headers)) {
      assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8)).endsWith(status);
    }
  }

  @Test
  void refusesWorkPastItsQueueAndRecovers() throws Exception {
    try (Server small = start(1, 0)) {
      // The server asks for the body only once it has admitted the request.
      try (Socket waiting =
          raw(
              small,
              "POST /api/annotate HTTP/1.1\nHost: localhost\nContent-Length: 5\nExpect: 100-continue")) {
        assertThat(new String(waiting.getInputStream().readNBytes(12), UTF_8)).endsWith("100");
        assertThat(send(small, "/api/frames", null).join().statusCode()).isEqualTo(503);
      }
      Processes.await(
          "a free place", () -> send(small, "/api/frames", null).join().statusCode() == 200);
    }
  }
}
