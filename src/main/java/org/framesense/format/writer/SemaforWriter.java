package org.framesense.format.writer;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.framesense.store.Json;
import org.framesense.store.XmlCursor;
import org.framesense.text.Document;
import org.framesense.text.FrameLabel;
import org.framesense.text.Range;
import org.framesense.text.RoleLabel;
import org.framesense.text.Sentence;

/** Writes frames and roles as SEMAFOR does, for the scripts that were written for it. */
public final class SemaforWriter {
  private final StringBuilder xml = new StringBuilder();
  private int ids;

  private SemaforWriter() {}

  /**
   * A line for each sentence. A role set's score is the sum of the logs of its roles'
   * probabilities.
   */
  public static void json(Document document, Writer out) throws IOException {
    for (Sentence sentence : document.sentences()) {
      List<String> words = words(sentence, document);
      ObjectNode line = Json.MAPPER.createObjectNode();
      ArrayNode frames = line.putArray("frames");
      for (FrameLabel frame : sentence.frames()) {
        ObjectNode json = frames.addObject();
        named(
            json.putObject("target"),
            frame.frame(),
            frame.parts().stream().map(sentence::range),
            words);
        double score =
            frame
                .standingRoles()
                .mapToDouble(role -> Math.log(requireNonNullElse(role.score(), 1.0)))
                .sum();
        ArrayNode elements =
            json.putArray("annotationSets")
                .addObject()
                .put("rank", 0)
                .put("score", Math.round(1000 * score) / 1000.0)
                .putArray("frameElements");
        frame
            .standingRoles()
            .forEach(
                role ->
                    named(
                        elements.addObject(),
                        role.role(),
                        Stream.of(sentence.range(role.span())),
                        words));
      }
      words.forEach(line.putArray("tokens")::add);
      out.write(Json.write(line) + "\n");
    }
  }

  private static List<String> words(Sentence sentence, Document document) {
    return sentence.tokens().stream().map(token -> token.span().in(document.text())).toList();
  }

  private static void named(
      ObjectNode label, String name, Stream<Range> ranges, List<String> words) {
    ArrayNode spans = label.put("name", name).putArray("spans");
    ranges.forEach(
        range ->
            spans
                .addObject()
                .put("start", range.from())
                .put("end", range.to())
                .put("text", String.join(" ", words.subList(range.from(), range.to()))));
  }

  /** Each sentence's text is its tokens with spaces between them, and offsets are into that. */
  public static void xml(List<Document> documents, Writer out) throws IOException {
    out.write(
        "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"no\"?>\n<corpus ID=\"100\" name=\"Framesense\">\n<documents>\n");
    SemaforWriter writer = new SemaforWriter();
    for (Document document : documents) {
      out.write(
          "<document ID=\""
              + ++writer.ids
              + "\" description=\""
              + XmlCursor.escape(document.id())
              + "\">\n<paragraphs>\n<paragraph ID=\""
              + ++writer.ids
              + "\" documentOrder=\"1\">\n<sentences>\n");
      for (int i = 0; i < document.sentences().size(); i++) {
        out.write(
            writer.sentence(
                i, document.sentences().get(i), words(document.sentences().get(i), document)));
      }
      out.write("</sentences>\n</paragraph>\n</paragraphs>\n</document>\n");
    }
    out.write("</documents>\n</corpus>\n");
  }

  private String sentence(int number, Sentence sentence, List<String> words) {
    int[] starts = new int[words.size() + 1];
    IntStream.range(0, words.size())
        .forEach(i -> starts[i + 1] = starts[i] + words.get(i).length() + 1);
    xml.setLength(0);
    xml.append("  <sentence ID=\"")
        .append(number)
        .append("\">\n    <text>")
        .append(XmlCursor.escape(String.join(" ", words)))
        .append("</text>\n    <annotationSets>\n");
    for (FrameLabel frame : sentence.frames()) {
      xml.append("      <annotationSet ID=\"")
          .append(++ids)
          .append("\" frameName=\"")
          .append(XmlCursor.escape(frame.frame()))
          .append("\">\n        <layers>\n");
      layer(
          "Target",
          frame.parts().stream().map(part -> new RoleLabel(part, "Target")),
          sentence,
          starts);
      layer("FE", frame.standingRoles(), sentence, starts);
      xml.append("        </layers>\n      </annotationSet>\n");
    }
    return xml.append("    </annotationSets>\n  </sentence>\n").toString();
  }

  private void layer(String name, Stream<RoleLabel> labels, Sentence sentence, int[] starts) {
    xml.append("          <layer ID=\"")
        .append(++ids)
        .append("\" name=\"")
        .append(name)
        .append("\">\n            <labels>\n");
    labels.forEach(
        label -> {
          Range range = sentence.range(label.span());
          xml.append("              <label ID=\"")
              .append(++ids)
              .append("\" end=\"")
              .append(starts[range.to()] - 2)
              .append("\" name=\"")
              .append(XmlCursor.escape(label.role()))
              .append("\" start=\"")
              .append(starts[range.from()])
              .append("\"/>\n");
        });
    xml.append("            </labels>\n          </layer>\n");
  }
}
