package org.framesense.framenet;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.framesense.store.InputException;
import org.framesense.store.XmlCursor;
import org.framesense.text.Document;
import org.framesense.text.FrameLabel;
import org.framesense.text.RoleLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.text.Token;
import org.framesense.text.Tokenizer;
import org.jspecify.annotations.Nullable;

/**
 * Reads sentences with layers of labels into a document with a line for each. Null instantiations
 * and role layers of a rank other than 1 are left out.
 */
public final class AnnotationFile {
  /** The files of this form, by their root element. */
  public enum Kind {
    FULL_TEXT("fullTextAnnotation"),
    UNIT("lexUnit"),
    /** Its offsets are UTF-16 units, and it repeats a target for each of its k-best role sets. */
    SEMAFOR("corpus");

    private final String root;

    Kind(String root) {
      this.root = root;
    }
  }

  /**
   * A label and its element in the file.
   *
   * @param toFile turns an offset of the document into one as the file counts them
   */
  public record Element(RoleLabel label, Span tag, int end, IntUnaryOperator toFile) {}

  private final XmlCursor xml;
  private final Kind kind;
  private final Consumer<InputException> faults;
  private final BiConsumer<FrameLabel, Element> roles;
  private final StringBuilder text = new StringBuilder();
  private @Nullable String fileFrame;
  private @Nullable String fileUnit;

  private AnnotationFile(
      XmlCursor xml,
      Kind kind,
      Consumer<InputException> faults,
      BiConsumer<FrameLabel, Element> roles) {
    this.xml = xml;
    this.kind = kind;
    this.faults = faults;
    this.roles = roles;
  }

  /**
   * Reads a file.
   *
   * @param faults takes each label that lies outside its sentence, which is passed over
   * @param roles takes each role label that is read
   */
  public static Document read(
      String id,
      XmlCursor xml,
      Kind kind,
      Consumer<InputException> faults,
      BiConsumer<FrameLabel, Element> roles) {
    return new AnnotationFile(xml, kind, faults, roles).document(id);
  }

  /** A file of a release. Its example sentences have a few labels outside their sentences. */
  static Document read(String id, XmlCursor xml, Kind kind) {
    return read(id, xml, kind, fault -> {}, (frame, element) -> {});
  }

  private Document document(String id) {
    if (!xml.next() || !xml.is(kind.root)) {
      throw xml.fault("not a file of frame annotation: expected <" + kind.root + ">");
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
        String name = kind == Kind.UNIT ? fileFrame : xml.optional("frameName");
        String unit = kind == Kind.UNIT ? fileUnit : xml.optional("luName");
        Map<String, List<Element>> layers = layers(line, offset);
        labels(layers, "PENN").forEach(label -> tags.put(label.span(), Tag.of(label.role())));
        List<Span> parts = parts(labels(layers, "Target").map(RoleLabel::span).toList());
        boolean lowerRank =
            kind == Kind.SEMAFOR
                && frames.stream()
                    .anyMatch(frame -> frame.parts().equals(parts) && frame.frame().equals(name));
        if (name != null && !parts.isEmpty() && !lowerRank) {
          FrameLabel frame =
              FrameLabel.given(parts, name, unit, labels(layers, "FE").distinct().toList());
          frames.add(frame);
          layers.getOrDefault("FE", List.of()).forEach(element -> roles.accept(frame, element));
        }
      }
    }
    frames.sort(Comparator.comparing(FrameLabel::span));
    List<Token> tokens =
        tokens(line, offset, frames).stream()
            .map(token -> token.with(tags.getOrDefault(token.span(), Tag.NONE)))
            .toList();
    return (tokens.isEmpty() ? new Sentence(new Span(offset, offset), tokens) : Sentence.of(tokens))
        .withFrames(frames);
  }

  private static Stream<RoleLabel> labels(Map<String, List<Element>> layers, String layer) {
    return layers.getOrDefault(layer, List.of()).stream()
        .map(Element::label)
        .sorted(Comparator.comparing(RoleLabel::span));
  }

  private Map<String, List<Element>> layers(String line, int offset) {
    Map<String, List<Element>> layers = new HashMap<>();
    String layer = "";
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      if (xml.is("layer")) {
        layer =
            requireNonNullElse(xml.optional("rank"), "1").strip().equals("1")
                ? xml.attribute("name")
                : "";
      } else if (xml.optional("start") != null
          && (layer.equals("FE")
              || layer.equals("Target")
              || (kind == Kind.FULL_TEXT && layer.equals("PENN")))) {
        element(line, offset, !layer.equals("PENN"))
            .ifPresent(layers.computeIfAbsent(layer, unused -> new ArrayList<>())::add);
      }
    }
    return layers;
  }

  private Optional<Element> element(String line, int offset, boolean matters) {
    int start = NumberUtils.toInt(StringUtils.strip(xml.optional("start")), -1);
    int end = NumberUtils.toInt(StringUtils.strip(xml.optional("end")), -1) + 1;
    IntUnaryOperator toFile =
        at -> kind == Kind.SEMAFOR ? at - offset : line.codePointCount(0, at - offset);
    if (start < 0 || start >= end || end > toFile.applyAsInt(offset + line.length())) {
      if (matters) {
        faults.accept(
            xml.fault(
                "the label "
                    + xml.optional("start")
                    + " to "
                    + xml.optional("end")
                    + " lies outside its sentence"));
      }
      return Optional.empty();
    }
    int from = kind == Kind.SEMAFOR ? start : line.offsetByCodePoints(0, start);
    String covered =
        line.substring(from, kind == Kind.SEMAFOR ? end : line.offsetByCodePoints(0, end));
    int begin = offset + from + covered.length() - covered.stripLeading().length();
    RoleLabel label =
        new RoleLabel(new Span(begin, begin + covered.strip().length()), xml.attribute("name"));
    return covered.isBlank()
        ? Optional.empty()
        : Optional.of(
            new Element(label, new Span(xml.tagBegin(), xml.tagEnd()), xml.leave(), toFile));
  }

  /** FrameNet labels each word of a target; those next to each other make one part. */
  private List<Span> parts(List<Span> words) {
    List<Span> parts = new ArrayList<>();
    for (Span word : words) {
      Span last = parts.isEmpty() ? null : parts.get(parts.size() - 1);
      if (last != null
          && (word.begin() <= last.end() || text.substring(last.end(), word.begin()).isBlank())) {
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
    frames.stream()
        .flatMap(
            frame ->
                Stream.concat(frame.parts().stream(), frame.roles().stream().map(RoleLabel::span)))
        .forEach(span -> Collections.addAll(cuts, span.begin(), span.end()));
    List<Token> tokens = new ArrayList<>();
    int from = offset;
    for (int cut : cuts) {
      for (Token token : Tokenizer.splitAtSpaces(line, new Span(from - offset, cut - offset))) {
        tokens.add(
            new Token(
                new Span(token.span().begin() + offset, token.span().end() + offset),
                token.word(),
                "",
                Tag.NONE));
      }
      from = cut;
    }
    return tokens;
  }
}
