package org.framesense.framenet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import org.framesense.text.Document;
import org.framesense.text.FrameLabel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import org.jspecify.annotations.Nullable;
import org.framesense.text.RoleLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import java.util.stream.Stream;
import org.framesense.text.Tag;
import org.framesense.text.Token;
import org.framesense.text.Tokenizer;
import java.util.TreeSet;
import org.framesense.store.XmlCursor;
/**
 * Reads the sentences of a full-text file or a unit's file into a document with a line for each.
 * Null instantiations and role layers of a rank other than 1 are left out.
 */
public final class AnnotationFile {
  private record Label(String layer, String name, Span span) {}

  private final XmlCursor xml;
  private final boolean fullText;
  private final StringBuilder text = new StringBuilder();
  private @Nullable String fileFrame;
  private @Nullable String fileUnit;

  private AnnotationFile(XmlCursor xml, boolean fullText) {
    this.xml = xml;
    this.fullText = fullText;
  }

  public static Document readFullText(String id, XmlCursor xml) {
    return read(id, xml, true);
  }

  static Document read(String id, XmlCursor xml, boolean fullText) {
    return new AnnotationFile(xml, fullText).document(id);
  }

  private Document document(String id) {
    String root = fullText ? "fullTextAnnotation" : "lexUnit";
    if (!xml.next() || !xml.is(root)) {
      throw xml.fault("not a FrameNet annotation file: expected <" + root + ">");
    }
    fileFrame = xml.optional("frame");
    fileUnit = xml.optional("name");
    List<Sentence> sentences = new ArrayList<>();
    while (xml.next()) {
      if (xml.is("sentence")) {
        sentences.add(sentence());
      }
    }
    return new Document(id, text.toString(), sentences);
  }

  private Sentence sentence() {
    int depth = xml.depth();
    if (!xml.nextWithin(depth) || !xml.is("text")) {
      throw xml.fault("a <sentence> must start with its <text>");
    }
    String line = xml.text();
    int offset = text.length();
    text.append(line).append('\n');
    List<FrameLabel> frames = new ArrayList<>();
    Map<Span, Tag> tags = new HashMap<>();
    while (xml.nextWithin(depth)) {
      if (xml.is("annotationSet")) {
        String frame = fullText ? xml.optional("frameName") : fileFrame;
        String unit = fullText ? xml.optional("luName") : fileUnit;
        List<Label> labels = labels(line, offset);
        inLayer(labels, "PENN").forEach(label -> tags.put(label.span(), Tag.of(label.name())));
        List<Span> parts = parts(inLayer(labels, "Target").map(Label::span).sorted().toList());
        if (frame != null && !parts.isEmpty()) {
          frames.add(FrameLabel.given(parts, frame, unit, inLayer(labels, "FE").sorted(Comparator.comparing(Label::span))
              .map(label -> new RoleLabel(label.span(), label.name())).distinct().toList()));
        }
      }
    }
    frames.sort(Comparator.comparing(FrameLabel::span));
    List<Token> tokens = tokens(line, offset, frames).stream().map(token -> token.with(tags.getOrDefault(token.span(), Tag.NONE))).toList();
    return (tokens.isEmpty() ? new Sentence(new Span(offset, offset), tokens) : Sentence.of(tokens)).withFrames(frames);
  }

  private static Stream<Label> inLayer(List<Label> labels, String layer) {
    return labels.stream().filter(label -> label.layer().equals(layer));
  }

  private List<Label> labels(String line, int offset) {
    List<Label> labels = new ArrayList<>();
    int length = line.codePointCount(0, line.length());
    String layer = "";
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      if (xml.is("layer")) {
        layer = xml.optional("rank") == null || xml.number("rank") == 1 ? xml.attribute("name") : "";
      } else if (xml.optional("start") != null && (layer.equals("FE") || layer.equals("Target") || (fullText && layer.equals("PENN")))) {
        int start = xml.number("start");
        int end = xml.number("end") + 1;
        if (start >= 0 && start < end && end <= length) {
          String covered = line.substring(line.offsetByCodePoints(0, start), line.offsetByCodePoints(0, end));
          int begin = offset + line.offsetByCodePoints(0, start) + covered.length() - covered.stripLeading().length();
          if (!covered.isBlank()) {
            labels.add(new Label(layer, xml.attribute("name"), new Span(begin, begin + covered.strip().length())));
          }
        } else if (fullText && !layer.equals("PENN")) {
          // The released example sentences have a few such labels, which are passed over.
          throw xml.fault("the label " + start + " to " + (end - 1) + " lies outside its sentence");
        }
      }
    }
    return labels;
  }

  /** FrameNet labels each word of a target; those next to each other make one part. */
  private List<Span> parts(List<Span> words) {
    List<Span> parts = new ArrayList<>();
    for (Span word : words) {
      Span last = parts.isEmpty() ? null : parts.get(parts.size() - 1);
      if (last != null && (word.begin() <= last.end() || text.substring(last.end(), word.begin()).isBlank())) {
        parts.set(parts.size() - 1, new Span(last.begin(), Math.max(last.end(), word.end())));
      } else {
        parts.add(word);
      }
    }
    return List.copyOf(parts);
  }

  /** Tokens end at spaces, and wherever a label does. */
  private List<Token> tokens(String line, int offset, List<FrameLabel> frames) {
    NavigableSet<Integer> cuts = new TreeSet<>(List.of(offset + line.length()));
    frames.stream().flatMap(frame -> Stream.concat(frame.parts().stream(), frame.roles().stream().map(RoleLabel::span)))
        .forEach(span -> Collections.addAll(cuts, span.begin(), span.end()));
    List<Token> tokens = new ArrayList<>();
    int from = offset;
    for (int cut : cuts) {
      for (Token token : Tokenizer.splitAtSpaces(line, new Span(from - offset, cut - offset))) {
        tokens.add(new Token(new Span(token.span().begin() + offset, token.span().end() + offset), token.word(), "", Tag.NONE));
      }
      from = cut;
    }
    return tokens;
  }
}
