package org.framesense.format.writer;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.framesense.format.CodePoints;
import org.framesense.text.Alignment;
import org.framesense.text.Document;
import org.framesense.text.FrameLabel;
import org.framesense.text.RoleLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.text.Verdict;
import org.jspecify.annotations.Nullable;

/** Writes a line of JSON for each sentence, as docs/formats.md describes it. */
public final class JsonLinesWriter {
  private static final JsonFactory JSON =
      new JsonFactoryBuilder()
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .rootValueSeparator("")
          .build();

  private interface Fields<T> {
    void write(T item) throws IOException;
  }

  private final Document document;
  private final CodePoints codePoints;
  private final JsonGenerator json;
  private final NavigableMap<Integer, List<Alignment>> alignments;

  private final Map<String, CodePoints> others;

  private JsonLinesWriter(Document document, Map<String, CodePoints> others, JsonGenerator json) {
    this.others = others;
    this.document = document;
    this.json = json;
    codePoints = requireNonNull(others.get(document.language()));
    alignments =
        document.alignments().stream()
            .collect(groupingBy(alignment -> alignment.span().begin(), TreeMap::new, toList()));
  }

  /** Takes a document, or the languages of a parallel text. */
  public static void write(List<Document> languages, Writer out) throws IOException {
    Map<String, CodePoints> offsets =
        languages.stream()
            .collect(
                toMap(
                    Document::language, document -> new CodePoints(document.text()), (a, b) -> a));
    try (JsonGenerator json = JSON.createGenerator(out)) {
      for (Document document : languages) {
        JsonLinesWriter writer = new JsonLinesWriter(document, offsets, json);
        for (int i = 0; i < document.sentences().size(); i++) {
          writer.sentence(i, document.sentences().get(i));
        }
      }
    }
  }

  /** The same lines as one JSON array. */
  public static String array(List<Document> languages) throws IOException {
    StringWriter lines = new StringWriter();
    write(languages, lines);
    return "[" + lines.toString().strip().replace('\n', ',') + "]";
  }

  private void sentence(int number, Sentence sentence) throws IOException {
    json.writeStartObject();
    string("doc", document.id());
    string(
        "language",
        document.language().equals("en") && alignments.isEmpty() ? null : document.language());
    if (!document.fields().isEmpty()) {
      json.writeFieldName("fields");
      json.writeRawValue(document.fields());
    }
    json.writeNumberField("sentence", number);
    span(sentence.span());
    string("text", sentence.span().in(document.text()));
    list(
        "tokens",
        sentence.tokens(),
        token -> {
          span(token.span());
          string("text", token.span().in(document.text()));
          string("lemma", token.lemma().isEmpty() ? null : token.lemma());
          string("pos", token.tag() == Tag.NONE ? null : token.tag());
        });
    list(
        "senses",
        sentence.senses(),
        sense -> {
          span(sense.span());
          string("synset", sense.synset());
          string("key", sense.sense().key());
          number("score", sense.score());
        });
    list(
        "links",
        sentence.links(),
        link -> {
          span(link.span());
          string("title", link.title());
          string("synset", link.synset());
          number("score", link.score());
        });
    list("frames", sentence.frames(), this::frame);
    if (!alignments.isEmpty()) {
      list(
          "alignments",
          alignments
              .subMap(sentence.span().begin(), true, sentence.span().end(), true)
              .values()
              .stream()
              .flatMap(List::stream)
              .toList(),
          this::alignment);
    }
    json.writeEndObject();
    json.writeRaw('\n');
  }

  private void frame(FrameLabel frame) throws IOException {
    span(frame.span());
    if (frame.parts().size() > 1) {
      list("parts", frame.parts(), this::span);
    }
    string("frame", frame.frame());
    string("lu", frame.unit());
    number("score", frame.score());
    if (frame.induced()) {
      json.writeBooleanField("induced", true);
    }
    list(
        "roles",
        frame.roles(),
        role -> {
          span(role.span());
          string("role", role.role());
          number("score", role.score());
          string("head", role.head());
          string("synset", role.synset());
          number("fit", role.fit());
          if (role.verdict() != null) {
            verdict(role.verdict());
          }
        });
  }

  private void verdict(Verdict verdict) throws IOException {
    json.writeObjectFieldStart("verdict");
    string("outcome", verdict.outcome());
    number("score", verdict.score());
    string("reason", verdict.reason());
    RoleLabel repair = verdict.repair();
    if (repair != null) {
      span(repair.span());
      string("role", repair.role());
    }
    json.writeEndObject();
  }

  private void alignment(Alignment alignment) throws IOException {
    CodePoints other = others.getOrDefault(alignment.language(), codePoints);
    span(alignment.span());
    string("kind", alignment.kind());
    string("language", alignment.language());
    json.writeNumberField("otherBegin", other.before(alignment.other().begin()));
    json.writeNumberField("otherEnd", other.before(alignment.other().end()));
  }

  private <T> void list(String name, List<T> items, Fields<T> fields) throws IOException {
    json.writeArrayFieldStart(name);
    for (T item : items) {
      json.writeStartObject();
      fields.write(item);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void span(Span span) throws IOException {
    json.writeNumberField("begin", codePoints.before(span.begin()));
    json.writeNumberField("end", codePoints.before(span.end()));
  }

  private void string(String name, @Nullable Object value) throws IOException {
    if (value != null) {
      json.writeStringField(name, value.toString());
    }
  }

  private void number(String name, @Nullable Double value) throws IOException {
    if (value != null) {
      json.writeNumberField(name, Math.round(value * 1000) / 1000.0);
    }
  }
}
