package org.framesense.format.writer;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.Writer;
import java.util.function.BiFunction;
import org.apache.commons.lang3.StringUtils;
import org.framesense.format.Cells;
import org.framesense.format.CodePoints;
import org.framesense.text.Document;
import org.framesense.text.FrameLabel;
import org.framesense.text.LinkLabel;
import org.framesense.text.RoleLabel;
import org.framesense.text.SenseLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Verdict;

/** Writes a tab-separated row for each label. */
public final class TsvWriter {
  public static final String LABELS_HEADER =
      Cells.tsv(
          "doc",
          "language",
          "sentence",
          "layer",
          "begin",
          "end",
          "text",
          "label",
          "synset",
          "score",
          "frame",
          "target",
          "head",
          "fit",
          "verdict",
          "fields");
  public static final String REPORT_HEADER =
      Cells.tsv(
          "doc",
          "sentence",
          "frame",
          "target",
          "role",
          "begin",
          "end",
          "filler",
          "head",
          "synset",
          "fit",
          "score",
          "verdict",
          "reason");

  private TsvWriter() {}

  public static void labels(Document document, Writer out) throws IOException {
    CodePoints offsets = new CodePoints(document.text());
    for (int i = 0; i < document.sentences().size(); i++) {
      Sentence sentence = document.sentences().get(i);
      int number = i;
      BiFunction<String, Span, String> place =
          (layer, span) ->
              StringUtils.chop(
                      Cells.tsv(
                          document.id(),
                          document.language(),
                          number,
                          layer,
                          offsets.before(span.begin()),
                          offsets.before(span.end()),
                          span.in(document.text())))
                  + "\t";
      for (SenseLabel sense : sentence.senses()) {
        out.write(
            place.apply("sense", sense.span())
                + Cells.tsv(
                    sense.sense().key(),
                    sense.synset(),
                    sense.score(),
                    "",
                    "",
                    "",
                    "",
                    "",
                    document.fields()));
      }
      for (LinkLabel link : sentence.links()) {
        out.write(
            place.apply("link", link.span())
                + Cells.tsv(
                    link.title(),
                    link.synset(),
                    link.score(),
                    "",
                    "",
                    "",
                    "",
                    "",
                    document.fields()));
      }
      for (FrameLabel frame : sentence.frames()) {
        int target = offsets.before(frame.span().begin());
        out.write(
            place.apply(frame.induced() ? "induced frame" : "frame", frame.span())
                + Cells.tsv(
                    frame.unit(),
                    "",
                    frame.score(),
                    frame.frame(),
                    target,
                    "",
                    "",
                    "",
                    document.fields()));
        for (RoleLabel role : frame.roles()) {
          out.write(
              place.apply("role", role.span())
                  + Cells.tsv(
                      role.role(),
                      role.synset(),
                      role.score(),
                      frame.frame(),
                      target,
                      role.head(),
                      role.fit(),
                      role.verdict() == null ? "" : role.verdict().outcome(),
                      document.fields()));
        }
      }
    }
  }

  /** The role labels with their verdicts. */
  public static void report(Document document, Writer out) throws IOException {
    CodePoints offsets = new CodePoints(document.text());
    for (int i = 0; i < document.sentences().size(); i++) {
      for (FrameLabel frame : document.sentences().get(i).frames()) {
        for (RoleLabel role : frame.roles()) {
          Verdict verdict = requireNonNullElse(role.verdict(), Verdict.unjudged("not validated"));
          out.write(
              Cells.tsv(
                  document.id(),
                  i,
                  frame.frame(),
                  frame.span().in(document.text()),
                  role.role(),
                  offsets.before(role.span().begin()),
                  offsets.before(role.span().end()),
                  role.span().in(document.text()),
                  role.head(),
                  role.synset(),
                  role.fit(),
                  verdict.score(),
                  verdict.outcome(),
                  verdict.reason()));
        }
      }
    }
  }
}
