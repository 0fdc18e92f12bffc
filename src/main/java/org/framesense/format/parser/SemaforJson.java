package org.framesense.format.parser;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.framesense.format.DocumentBuilder;
import org.framesense.store.Json;
import org.framesense.store.SourceFile;
import org.framesense.text.Document;
import org.framesense.text.FrameLabel;
import org.framesense.text.Range;
import org.framesense.text.Revision;
import org.framesense.text.RoleLabel;
import org.framesense.text.Span;

/**
 * SEMAFOR's JSON: an object for each sentence, with token offsets from 0, end exclusive. Of the
 * k-best role sets only the best is read.
 */
public final class SemaforJson {
  /**
   * An object starts a line, perhaps after the prompts of interactive mode, and may be indented.
   */
  private static final Pattern START = Pattern.compile("(?m)(?:\\A\\s*+|^(?:>>> ?)*+)(?=\\{)");

  private static final Pattern STRAY = Pattern.compile("(?m)^(?![ \\t]*+>>>).*?\\S");

  private final SourceFile file;
  private final Revision revision;
  private final DocumentBuilder document = new DocumentBuilder();

  private SemaforJson(SourceFile file, Revision revision) {
    this.file = file;
    this.revision = revision;
  }

  /** A sentence that SEMAFOR failed on, or that is broken, stays in its place, empty. */
  public static Document read(SourceFile file, Revision revision) {
    SemaforJson reader = new SemaforJson(file, revision);
    int[] starts =
        IntStream.concat(
                START.matcher(file.content()).results().mapToInt(MatchResult::end),
                IntStream.of(file.content().length()))
            .distinct()
            .toArray();
    reader.reportStray(0, starts[0]);
    for (int i = 0; i + 1 < starts.length; i++) {
      reader.sentence(starts[i], starts[i + 1]);
    }
    return reader.document.build(file.name());
  }

  private void reportStray(int begin, int end) {
    STRAY
        .matcher(file.content())
        .region(begin, end)
        .results()
        .forEach(line -> file.report(file.faultAt(line.start(), "not a JSON object")));
  }

  private void sentence(int begin, int limit) {
    List<FrameLabel> frames = new ArrayList<>();
    file.attempt(
        begin,
        () -> {
          Json.Prefix object = Json.first(file.content().substring(begin, limit));
          reportStray(begin + object.length(), limit);
          if (object.value().has("error")) {
            return;
          }
          List<String> words = array(object.value(), "tokens").map(JsonNode::asText).toList();
          List<Span> tokens = document.addUntagged(words);
          List<Runnable> edits = new ArrayList<>();
          array(object.value(), "frames")
              .forEach(
                  frame ->
                      file.attempt(
                          begin, () -> frames.add(frame(frame, begin, tokens, words, edits))));
          if (!edits.isEmpty()) {
            edits.forEach(Runnable::run);
            file.replace(begin, begin + object.length(), Json.write(object.value()));
          }
        });
    document.endSentence(plain -> plain.withFrames(frames));
  }

  private FrameLabel frame(
      JsonNode json, int line, List<Span> tokens, List<String> words, List<Runnable> edits) {
    List<Span> parts = array(json.path("target"), "spans").map(span -> span(span, tokens)).toList();
    if (parts.isEmpty()) {
      throw new IllegalArgumentException("a target has no span");
    }
    List<RoleLabel> roles = new ArrayList<>();
    FrameLabel frame = FrameLabel.given(parts, name(json.path("target")), null, roles);
    JsonNode elements =
        json.path("annotationSets")
            .valueStream()
            .min(Comparator.comparingInt(set -> set.path("rank").asInt()))
            .orElse(Json.MAPPER.missingNode())
            .path("frameElements");
    for (JsonNode element : elements) {
      file.attempt(
          line,
          () ->
              array(element, "spans")
                  .forEach(
                      span -> {
                        RoleLabel role = new RoleLabel(span(span, tokens), name(element));
                        roles.add(role);
                        revision
                            .of(frame, role)
                            .ifPresent(
                                change ->
                                    edits.add(
                                        () ->
                                            apply(
                                                change,
                                                elements,
                                                (ObjectNode) element,
                                                (ObjectNode) span,
                                                tokens,
                                                words)));
                      }));
    }
    return frame;
  }

  private static void apply(
      Revision.Change change,
      JsonNode elements,
      ObjectNode element,
      ObjectNode span,
      List<Span> tokens,
      List<String> words) {
    RoleLabel label = change.label();
    if (label == null) {
      remove(element.path("spans"), span);
      if (element.path("spans").isEmpty()) {
        remove(elements, element);
      }
      return;
    }
    if (!label.span().equals(span(span, tokens))) {
      Range range = DocumentBuilder.range(tokens, label.span());
      span.put("start", range.from()).put("end", range.to());
      if (span.has("text")) {
        span.put("text", String.join(" ", words.subList(range.from(), range.to())));
      }
    }
    element.put("name", label.role());
    if (change.mark() != null) {
      span.put("verdict", change.mark());
    }
  }

  private static void remove(JsonNode array, JsonNode item) {
    for (Iterator<JsonNode> items = array.elements(); items.hasNext(); ) {
      if (items.next().equals(item)) {
        items.remove();
        return;
      }
    }
  }

  private static Span span(JsonNode span, List<Span> tokens) {
    return DocumentBuilder.covering(
        tokens, span.path("start").asInt(-1), span.path("end").asInt(-1));
  }

  private static String name(JsonNode label) {
    if (!label.path("name").isTextual()) {
      throw new IllegalArgumentException("a label has no \"name\"");
    }
    return label.path("name").asText();
  }

  private static Stream<JsonNode> array(JsonNode object, String field) {
    if (!object.path(field).isArray()) {
      throw new IllegalArgumentException(
          "not SEMAFOR's JSON: the list \"" + field + "\" is missing");
    }
    return object.path(field).valueStream();
  }
}
