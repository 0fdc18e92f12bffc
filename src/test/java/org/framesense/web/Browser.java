package org.framesense.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.framesense.Cli;
import org.framesense.store.Json;

/** Headless Chromium, through the few commands of the WebDriver protocol that the tests need. */
final class Browser implements AutoCloseable {
  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Process driver;
  private String address;

  Browser() throws Exception {
    driver =
        new ProcessBuilder("chromedriver", "--port=0")
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    address =
        "http://127.0.0.1:"
            + driver
                .inputReader()
                .lines()
                .filter(line -> line.contains("successfully on port"))
                .findFirst()
                .orElseThrow()
                .replaceAll("\\D", "")
            + "/session";
    List<String> flags =
        new ArrayList<>(
            List.of(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--window-size=900,700"));
    if (System.getProperty("user.name").equals("root")) {
      flags.add("--no-sandbox");
    }
    address +=
        "/"
            + post(
                    "",
                    Map.of(
                        "capabilities",
                        Map.of(
                            "alwaysMatch",
                            Map.of(
                                "goog:chromeOptions",
                                Map.of("args", flags),
                                "timeouts",
                                Map.of("implicit", 60_000)))))
                .path("sessionId")
                .asText();
  }

  private JsonNode post(String command, Map<String, ?> body) throws Exception {
    HttpResponse<String> response =
        client.send(
            HttpRequest.newBuilder(URI.create(address + command))
                .POST(HttpRequest.BodyPublishers.ofString(Json.write(body)))
                .build(),
            HttpResponse.BodyHandlers.ofString());
    assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
    return Cli.json(response.body()).path("value");
  }

  void open(Object url) throws Exception {
    post("/url", Map.of("url", url.toString()));
  }

  /** Waits for the element. */
  private JsonNode find(String xpath) throws Exception {
    return post("/element", Map.of("using", "xpath", "value", xpath));
  }

  void click(String xpath) throws Exception {
    post("/element/" + find(xpath).elements().next().asText() + "/click", Map.of());
  }

  void type(String xpath, String text) throws Exception {
    post("/element/" + find(xpath).elements().next().asText() + "/value", Map.of("text", text));
  }

  /** The value of an expression about the element, which it calls {@code it}. */
  String ask(String xpath, String expression) throws Exception {
    return post(
            "/execute/sync",
            Map.of(
                "script",
                "const it = arguments[0]; return String(" + expression + ")",
                "args",
                List.of(find(xpath))))
        .asText();
  }

  @Override
  public void close() {
    driver.descendants().forEach(ProcessHandle::destroyForcibly);
    driver.destroyForcibly();
  }
}
