package org.framesense.format.parser;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.framesense.framenet.AnnotationFile;
import org.framesense.store.SourceFile;
import org.framesense.text.Document;
import org.framesense.text.Revision;
import org.framesense.text.RoleLabel;

/** FrameNet's full text and SEMAFOR's XML, whose labels count characters, end inclusive. */
public final class LayeredXml {
  private LayeredXml() {}

  public static Document read(SourceFile file, AnnotationFile.Kind kind, Revision revision) {
    return AnnotationFile.read(
        file.name(),
        file.xml(),
        kind,
        file::report,
        (frame, element) ->
            revision.of(frame, element.label()).ifPresent(change -> apply(change, element, file)));
  }

  private static void apply(
      Revision.Change change, AnnotationFile.Element element, SourceFile file) {
    RoleLabel label = change.label();
    if (label == null) {
      file.remove(element.tag().begin(), element.end());
      return;
    }
    List<Object> attributes = new ArrayList<>();
    if (!label.span().equals(element.label().span())) {
      Collections.addAll(
          attributes,
          "start",
          element.toFile().applyAsInt(label.span().begin()),
          "end",
          element.toFile().applyAsInt(label.span().end()) - 1);
    }
    if (!label.role().equals(element.label().role())) {
      Collections.addAll(attributes, "name", label.role());
    }
    if (change.mark() != null) {
      Collections.addAll(attributes, "verdict", change.mark());
    }
    file.setAttributes(element.tag().begin(), element.tag().end(), attributes.toArray());
  }
}
