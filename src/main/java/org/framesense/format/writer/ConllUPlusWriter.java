package org.framesense.format.writer;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.framesense.format.Cells;
import org.framesense.text.Document;
import org.framesense.text.FrameLabel;
import org.framesense.text.Range;
import org.framesense.text.Sentence;
import org.framesense.text.Tag;
import org.framesense.text.Token;
import org.jspecify.annotations.Nullable;

/** Writes CoNLL-U Plus: the ten usual columns, and one for each of our layers. */
public final class ConllUPlusWriter {
  public static final String HEADER =
      "# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC FRAMESENSE:SENSE FRAMESENSE:LINK FRAMESENSE:FRAME FRAMESENSE:ROLE\n";

  private ConllUPlusWriter() {}

  public static void write(Document document, Writer out) throws IOException {
    List<Sentence> sentences =
        document.sentences().stream().filter(sentence -> sentence.size() > 0).toList();
    for (int i = 0; i < sentences.size(); i++) {
      if (i == 0) {
        out.write(
            comment("newdoc id", document.id())
                + comment("language", document.language())
                + (document.fields().isEmpty() ? "" : comment("fields", document.fields())));
      }
      out.write(
          comment("sent_id", Cells.printable(document.id()).replace(' ', '_') + "-" + i)
              + comment("text", sentences.get(i).span().in(document.text())));
      out.write(tokens(sentences.get(i), document.text()));
    }
  }

  private static String comment(String key, String value) {
    return "# " + key + " = " + Cells.printable(value) + "\n";
  }

  private static String tokens(Sentence sentence, String text) {
    String[][] layers = new String[4][sentence.size()];
    sentence
        .senses()
        .forEach(sense -> mark(layers[0], sentence.range(sense.span()), sense.synset().id()));
    sentence
        .links()
        .forEach(
            link -> mark(layers[1], sentence.range(link.span()), link.title().replace(' ', '_')));
    for (int i = 0; i < sentence.frames().size(); i++) {
      FrameLabel frame = sentence.frames().get(i);
      String number = i + 1 + ":";
      frame.parts().forEach(part -> mark(layers[2], sentence.range(part), number + frame.frame()));
      frame
          .standingRoles()
          .forEach(role -> mark(layers[3], sentence.range(role.span()), number + role.role()));
    }
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i < sentence.size(); i++) {
      Token token = sentence.token(i);
      boolean touches =
          i + 1 < sentence.size() && sentence.token(i + 1).span().begin() == token.span().end();
      int head = sentence.governors().isEmpty() ? -1 : sentence.governors().get(i) + 1;
      lines.append(
          Stream.of(
                  i + 1,
                  token.span().in(text),
                  token.lemma(),
                  token.tag() == Tag.NONE ? "" : token.tag(),
                  "",
                  "",
                  head < 0 ? "" : head,
                  head < 0 ? "" : head == 0 ? "root" : "dep",
                  "",
                  touches ? "SpaceAfter=No" : "",
                  layers[0][i],
                  layers[1][i],
                  layers[2][i],
                  layers[3][i])
              .map(
                  cell ->
                      StringUtils.defaultIfEmpty(Cells.printable(Objects.toString(cell, "")), "_"))
              .collect(joining("\t", "", "\n")));
    }
    return lines.append('\n').toString();
  }

  private static void mark(@Nullable String[] column, Range range, String label) {
    range
        .indices()
        .forEach(
            i ->
                column[i] =
                    (column[i] == null ? "" : column[i] + "|")
                        + (i == range.from() ? "B-" : "I-")
                        + label);
  }
}
