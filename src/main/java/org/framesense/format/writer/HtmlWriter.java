package org.framesense.format.writer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.framesense.store.Json;
import org.framesense.store.ModelFile;
import org.framesense.text.Document;
import org.framesense.text.SenseLabel;

/**
 * Writes a page that needs nothing but itself: the viewer, then each text as data that it draws.
 */
public final class HtmlWriter {
  private HtmlWriter() {}

  /** One of the viewer's files. */
  public static String resource(String name) {
    try {
      return new String(ModelFile.resource("/org/framesense/viewer/" + name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Everything up to the body's content. The policy keeps the page from loading anything. */
  static String start(String title, String script) {
    return "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        + "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
        + "<title>"
        + title
        + "</title>\n<style>\n"
        + resource("viewer.css")
        + "</style>\n"
        + script
        + "<body>\n";
  }

  public static String header() {
    return start(
        "Framesense",
        "<script>\n"
            + resource("viewer.js")
            + "addEventListener('DOMContentLoaded', showEmbedded);\n</script>\n");
  }

  public static void write(List<Document> languages, Writer out) throws IOException {
    // Without "<", no text can end the element or open a comment in it.
    out.write(
        "<script type=\"application/json\">{"
            + fields(languages).replace("<", "\\u003c")
            + "}</script>\n");
  }

  /**
   * The fields of the JSON object that the viewer draws: the sentences, and the name and gloss of
   * each synset in them.
   */
  public static String fields(List<Document> languages) throws IOException {
    Map<String, Map<String, String>> synsets = new TreeMap<>();
    for (Document document : languages) {
      Stream.concat(
              document.sentences().stream()
                  .flatMap(sentence -> sentence.senses().stream())
                  .map(SenseLabel::synset),
              document
                  .frames()
                  .flatMap(frame -> frame.roles().stream())
                  .flatMap(role -> Stream.ofNullable(role.synset())))
          .forEach(
              synset ->
                  synsets.computeIfAbsent(
                      synset.id(),
                      unused ->
                          new TreeMap<>(
                              Map.of("name", synset.name(), "gloss", synset.definition()))));
    }
    return "\"sentences\":"
        + JsonLinesWriter.array(languages)
        + ",\"synsets\":"
        + Json.write(synsets);
  }
}
