package org.framesense.format.parser;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.framesense.format.DocumentBuilder;
import org.framesense.store.SourceFile;
import org.framesense.store.XmlCursor;
import org.framesense.text.Document;
import org.framesense.text.FrameLabel;
import org.framesense.text.Revision;
import org.framesense.text.RoleLabel;
import org.framesense.text.Span;
import org.framesense.text.Tag;

/**
 * SALSA/TIGER XML, whose labels point at the nodes of a syntax tree. A role that is not expressed,
 * or is expressed in another sentence, is not read and so stays as it is.
 */
public final class SalsaXml {
  /** A target or a role, with the place of its start tag, of its end, and of its nodes. */
  private record Element(String name, Span tag, int end, Map<Span, String> nodes) {}

  private final SourceFile file;
  private final XmlCursor xml;
  private final Revision revision;
  private final DocumentBuilder document = new DocumentBuilder();
  private final List<String> terminals = new ArrayList<>();
  private final List<Span> tokens = new ArrayList<>();
  private final Map<String, List<String>> children = new HashMap<>();

  private SalsaXml(SourceFile file, Revision revision) {
    this.file = file;
    this.revision = revision;
    xml = file.xml();
  }

  public static Document read(SourceFile file, Revision revision) {
    SalsaXml reader = new SalsaXml(file, revision);
    while (reader.xml.next()) {
      if (reader.xml.is("s")) {
        reader.sentence();
      }
    }
    return reader.document.build(file.name());
  }

  private void sentence() {
    terminals.clear();
    tokens.clear();
    children.clear();
    List<FrameLabel> frames = new ArrayList<>();
    List<String> edges = new ArrayList<>();
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      switch (xml.name()) {
        case "t" -> {
          terminals.add(xml.attribute("id"));
          tokens.add(document.add(xml.attribute("word"), "", Tag.NONE));
        }
        case "nt" ->
            edges = children.computeIfAbsent(xml.attribute("id"), unused -> new ArrayList<>());
        case "edge" -> edges.add(xml.attribute("idref"));
        case "frame" -> frame().ifPresent(frames::add);
        default -> {}
      }
    }
    document.endSentence(sentence -> sentence.withFrames(frames));
  }

  private Optional<FrameLabel> frame() {
    String name = xml.attribute("name");
    int begin = xml.tagBegin();
    List<Span> parts = List.of();
    List<Element> elements = new ArrayList<>();
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      if (xml.is("target")) {
        parts = spans(element(""));
      } else if (xml.is("fe")) {
        elements.add(element(xml.attribute("name")));
      }
    }
    if (parts.isEmpty()) {
      file.report(file.faultAt(begin, "the target of " + name + " lies outside its sentence"));
      return Optional.empty();
    }
    FrameLabel frame =
        FrameLabel.given(
            parts,
            name,
            null,
            elements.stream().flatMap(element -> roles(element).stream()).toList());
    elements.forEach(element -> revise(frame, element));
    return Optional.of(frame);
  }

  private Element element(String name) {
    Span tag = new Span(xml.tagBegin(), xml.tagEnd());
    Map<Span, String> nodes = new TreeMap<>();
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      if (xml.is("fenode")) {
        String node = xml.attribute("idref");
        nodes.put(new Span(xml.tagBegin(), xml.leave()), node);
      }
    }
    return new Element(name, tag, xml.tagEnd(), nodes);
  }

  private List<RoleLabel> roles(Element element) {
    return spans(element).stream().map(span -> new RoleLabel(span, element.name())).toList();
  }

  private List<Span> spans(Element element) {
    Set<String> below = new HashSet<>(element.nodes().values());
    if (!below.stream().allMatch(node -> children.containsKey(node) || terminals.contains(node))) {
      return List.of();
    }
    for (Queue<String> open = new ArrayDeque<>(below); !open.isEmpty(); ) {
      children.getOrDefault(open.remove(), List.of()).stream()
          .filter(below::add)
          .forEachOrdered(open::add);
    }
    return DocumentBuilder.runs(
        tokens, IntStream.range(0, tokens.size()).filter(i -> below.contains(terminals.get(i))));
  }

  private void revise(FrameLabel frame, Element element) {
    List<RoleLabel> old = roles(element);
    List<Revision.Change> changes =
        old.stream()
            .map(role -> revision.of(frame, role).orElse(new Revision.Change(role, null)))
            .toList();
    List<RoleLabel> kept =
        changes.stream().flatMap(change -> Stream.ofNullable(change.label())).toList();
    if (kept.isEmpty()) {
      old.stream().limit(1).forEach(unused -> file.remove(element.tag().begin(), element.end()));
      return;
    }
    List<Object> attributes =
        new ArrayList<>(
            kept.get(0).role().equals(element.name())
                ? List.of()
                : List.of("name", kept.get(0).role()));
    changes.stream()
        .flatMap(change -> Stream.ofNullable(change.mark()))
        .limit(1)
        .forEach(mark -> Collections.addAll(attributes, "verdict", mark));
    file.setAttributes(element.tag().begin(), element.tag().end(), attributes.toArray());
    List<Span> spans = kept.stream().map(RoleLabel::span).toList();
    if (!spans.equals(old.stream().map(RoleLabel::span).toList())) {
      String indentation = file.indentation(element.nodes().keySet().iterator().next().begin());
      file.replace(
          element.tag().end(),
          element.tag().end(),
          spans.stream()
              .flatMapToInt(span -> DocumentBuilder.range(tokens, span).indices())
              .mapToObj(
                  i ->
                      indentation
                          + "<fenode idref=\""
                          + XmlCursor.escape(terminals.get(i))
                          + "\"/>")
              .collect(joining()));
      element.nodes().keySet().forEach(node -> file.remove(node.begin(), node.end()));
    }
  }
}
