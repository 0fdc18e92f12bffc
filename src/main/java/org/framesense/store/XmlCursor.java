package org.framesense.store;

import org.jspecify.annotations.Nullable;
import java.nio.file.Path;
import java.io.StringReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
/**
 * Streams through the elements of an XML document. It accepts a DOCTYPE but resolves nothing from
 * it, and reports faults with the file's name and line.
 */
public final class XmlCursor {
  private static final int MAX_DEPTH = 200;

  private final Object source;
  private final XMLStreamReader reader;
  private int depth;

  public XmlCursor(Object source, String xml) {
    this.source = source;
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty("jdk.xml.maxElementDepth", MAX_DEPTH);
    try {
      reader = factory.createXMLStreamReader(new StringReader(xml.stripLeading()));
    } catch (XMLStreamException e) {
      throw malformed(e);
    }
  }

  public static XmlCursor open(Path file) {
    return new XmlCursor(file, TextFiles.read(file));
  }

  /** How many elements are open here, the current one included. */
  public int depth() {
    return depth;
  }

  /** Moves to the next element of the document. */
  public boolean next() {
    return nextWithin(0);
  }

  /** Moves to the next element inside the one that was current at that depth; false at its end. */
  public boolean nextWithin(int parentDepth) {
    try {
      while (depth >= parentDepth && reader.hasNext()) {
        int event = reader.next();
        if (event == XMLStreamConstants.START_ELEMENT) {
          depth++;
          return true;
        }
        if (event == XMLStreamConstants.END_ELEMENT) {
          depth--;
        }
      }
      return false;
    } catch (XMLStreamException e) {
      throw malformed(e);
    }
  }

  public String name() {
    return reader.getLocalName();
  }

  public boolean is(String name) {
    return name().equals(name);
  }

  public @Nullable String optional(String attribute) {
    return reader.getAttributeValue(null, attribute);
  }

  public String attribute(String attribute) {
    String value = optional(attribute);
    if (value == null) {
      throw fault("<" + name() + "> has no attribute " + attribute);
    }
    return value;
  }

  public int number(String attribute) {
    try {
      return Integer.parseInt(attribute(attribute).strip());
    } catch (NumberFormatException e) {
      throw fault(attribute + "=\"" + attribute(attribute) + "\" is not a whole number");
    }
  }

  /** Reads the current element's text, and leaves the element. */
  public String text() {
    try {
      depth--;
      return reader.getElementText();
    } catch (XMLStreamException e) {
      throw malformed(e);
    }
  }

  public InputException fault(String reason) {
    return InputException.atLine(source, reader.getLocation().getLineNumber(), reason);
  }

  private InputException malformed(XMLStreamException e) {
    String reason = String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "");
    int line = e.getLocation() == null ? 1 : e.getLocation().getLineNumber();
    return InputException.atLine(source, line, "malformed XML: " + reason);
  }
}
