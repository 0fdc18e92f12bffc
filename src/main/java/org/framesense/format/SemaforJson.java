package org.framesense.format;

import java.util.ArrayList;
import java.util.Comparator;
import org.framesense.text.Document;
import org.framesense.text.FrameLabel;
import java.io.IOException;
import org.framesense.store.InputException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.util.List;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.regex.Pattern;
import org.framesense.text.RoleLabel;
import org.framesense.text.Span;
import java.util.stream.Stream;
import org.framesense.text.Tag;
/**
 * SEMAFOR's JSON: an object for each sentence, with token offsets from 0, end exclusive. Of the
 * k-best role sets only the best is read.
 */
public final class SemaforJson {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern PROMPT = Pattern.compile("(?m)^(?:>>> ?)+(?:[^{\\r\\n].*)?");

  private SemaforJson() {}

  /** A sentence that SEMAFOR failed on stays in its place, empty. */
  public static Document read(String id, String content) {
    DocumentBuilder document = new DocumentBuilder();
    int line = 1;
    try (JsonParser parser = JSON.createParser(PROMPT.matcher(content).replaceAll(""))) {
      while (parser.nextToken() != null) {
        line = parser.currentTokenLocation().getLineNr();
        addSentence(JSON.readTree(parser), document);
      }
    } catch (JsonProcessingException e) {
      throw InputException.atLine(id, e.getLocation() == null ? line : e.getLocation().getLineNr(), "malformed JSON: " + e.getOriginalMessage().replaceFirst(" \\(start marker.*", ""));
    } catch (IllegalArgumentException e) {
      throw InputException.atLine(id, line, String.valueOf(e.getMessage()));
    } catch (IOException e) {
      throw new InputException(id, e);
    }
    return document.build(id);
  }

  private static void addSentence(JsonNode sentence, DocumentBuilder document) {
    List<FrameLabel> frames = new ArrayList<>();
    if (!sentence.has("error")) {
      List<Span> tokens = array(sentence, "tokens").map(token -> document.add(token.asText(), "", Tag.NONE)).toList();
      array(sentence, "frames").forEach(frame -> frames.add(frame(frame, tokens)));
    }
    document.endSentence(plain -> plain.withFrames(frames));
  }

  private static FrameLabel frame(JsonNode frame, List<Span> tokens) {
    JsonNode best = frame.path("annotationSets").valueStream().min(Comparator.comparingInt(set -> set.path("rank").asInt())).orElse(JSON.missingNode());
    List<RoleLabel> roles = best.path("frameElements").valueStream().flatMap(role -> spans(role, tokens).stream().map(span -> new RoleLabel(span, name(role)))).toList();
    List<Span> parts = spans(frame.path("target"), tokens);
    if (parts.isEmpty()) {
      throw new IllegalArgumentException("a target has no span");
    }
    return FrameLabel.given(parts, name(frame.path("target")), null, roles);
  }

  private static List<Span> spans(JsonNode label, List<Span> tokens) {
    return array(label, "spans").map(span -> DocumentBuilder.covering(tokens, span.path("start").asInt(-1), span.path("end").asInt(-1))).toList();
  }

  private static String name(JsonNode label) {
    if (!label.path("name").isTextual()) {
      throw new IllegalArgumentException("a label has no \"name\"");
    }
    return label.path("name").asText();
  }

  private static Stream<JsonNode> array(JsonNode object, String field) {
    if (!object.path(field).isArray()) {
      throw new IllegalArgumentException("not SEMAFOR's JSON: the list \"" + field + "\" is missing");
    }
    return object.path(field).valueStream();
  }
}
