package org.framesense.web;

import static java.util.stream.Collectors.toSet;

import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.uima.UIMAException;
import org.framesense.format.writer.HtmlWriter;
import org.framesense.store.DataFolders;
import org.framesense.store.Faults;
import org.framesense.store.InputException;
import org.framesense.store.Json;

/**
 * Serves the page and the API. It answers only under its own names, and bounds the work that waits.
 */
public final class Server implements AutoCloseable {
  private static final Map<String, String> FILES =
      Map.of(
          "index.html",
          "text/html",
          "viewer.css",
          "text/css",
          "viewer.js",
          "text/javascript",
          "app.js",
          "text/javascript",
          "openapi.json",
          "application/json");

  /**
   * Where to listen, and how much to take on.
   *
   * @param port 0 for any free one
   * @param names further names that requests may use for this host
   * @param queue how many requests may wait for a thread
   */
  public record Settings(
      String host, int port, List<String> names, int threads, int queue, DataFolders data) {}

  private final Set<String> names;
  private final Semaphore admitted;
  private final Semaphore working;
  private final Javalin app;

  public Server(Settings settings) throws UIMAException, IOException {
    names =
        Stream.concat(
                Stream.of("localhost", "127.0.0.1", "[::1]", settings.host()),
                settings.names().stream())
            .map(name -> name.toLowerCase(Locale.ROOT))
            .collect(toSet());
    admitted = new Semaphore(settings.threads() + settings.queue());
    working = new Semaphore(settings.threads(), true);
    Api api = new Api(settings.data());
    app =
        Javalin.create(
            config -> {
              config.startup.showJavalinBanner = false;
              config.startup.startupWatcherEnabled = false;
              config.routes.before(this::checkHost);
              FILES.forEach(
                  (name, type) ->
                      config.routes.get(
                          name.equals("index.html") ? "/" : "/" + name,
                          context ->
                              context
                                  .contentType(type + "; charset=utf-8")
                                  .result(HtmlWriter.resource(name))));
              config.routes.post("/api/annotate", context -> queued(context, api::annotate));
              config.routes.post("/api/validate", context -> queued(context, api::validate));
              config.routes.get("/api/lookup", context -> queued(context, api::lookup));
              config.routes.get("/api/frames", context -> queued(context, api::frames));
              config.routes.get("/api/similarity", context -> queued(context, api::similarity));
              config.routes.exception(
                  HttpResponseException.class,
                  (fault, context) ->
                      refuse(context, fault.getStatus(), String.valueOf(fault.getMessage())));
              config.routes.exception(
                  Exception.class,
                  (fault, context) ->
                      refuse(
                          context,
                          ExceptionUtils.indexOfType(fault, InputException.class) >= 0 ? 400 : 500,
                          Faults.describe("request", fault)));
            });
    try {
      app.start(settings.host(), settings.port());
    } catch (RuntimeException e) {
      throw new InputException(
          settings.host() + ":" + settings.port(),
          "cannot listen here: " + ExceptionUtils.getRootCause(e).getMessage(),
          e);
    }
  }

  public int port() {
    return app.port();
  }

  /** Another site's page can reach this port through a name of its own, or post to it directly. */
  private void checkHost(Context context) {
    context
        .header(
            "Content-Security-Policy", "default-src 'self'; img-src data:; frame-ancestors 'none'")
        .header("X-Content-Type-Options", "nosniff");
    String host = String.valueOf(context.header("Host")).toLowerCase(Locale.ROOT);
    String origin = context.header("Origin");
    if (!names.contains(host.replaceFirst(":\\d+$", ""))) {
      throw new HttpResponseException(
          403, "this server does not answer under that name; start it with --allow-host NAME");
    }
    if (origin != null && !StringUtils.substringAfter(origin, "://").equalsIgnoreCase(host)) {
      throw new HttpResponseException(403, "requests from other sites are refused");
    }
  }

  private interface Endpoint {
    void answer(Context context, byte[] body) throws UIMAException, IOException;
  }

  private void queued(Context context, Endpoint endpoint) throws UIMAException, IOException {
    if (!admitted.tryAcquire()) {
      context.header("Retry-After", "1");
      throw new HttpResponseException(503, "too many requests are waiting; try again");
    }
    try {
      // The body is read before a thread is taken, so that a slow client holds up no other.
      byte[] body = Api.body(context);
      working.acquireUninterruptibly();
      try {
        endpoint.answer(context, body);
      } finally {
        working.release();
      }
    } finally {
      admitted.release();
    }
  }

  private static void refuse(Context context, int status, String message) {
    Api.json(context.status(status), Json.write(Map.of("error", message)));
  }

  @Override
  public void close() {
    app.stop();
  }
}
