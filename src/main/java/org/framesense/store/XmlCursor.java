package org.framesense.store;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.lang3.StringUtils;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/**
 * Streams through the elements of an XML document. It accepts a DOCTYPE but resolves nothing from
 * it, and reports faults with the file's name and line.
 */
public final class XmlCursor {
  private static final int MAX_DEPTH = 200;
  private static final XMLInputFactory FACTORY = factory();
  private static final Pattern FORBIDDEN =
      Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

  private final Object source;
  private final XMLStreamReader2 reader;

  /** The blank characters before the document, which a parser would refuse. */
  private final String skipped;

  private int depth;

  public XmlCursor(Object source, String xml) {
    this(
        source,
        new StringReader(xml.stripLeading()),
        xml.substring(0, xml.length() - xml.stripLeading().length()));
  }

  /** For a document of any size. */
  public XmlCursor(Object source, Reader xml) {
    this(source, xml, "");
  }

  private XmlCursor(Object source, Reader xml, String skipped) {
    this.source = source;
    this.skipped = skipped;
    try {
      reader = (XMLStreamReader2) FACTORY.createXMLStreamReader(xml);
    } catch (XMLStreamException e) {
      throw malformed(e);
    }
  }

  private static XMLInputFactory factory() {
    XMLInputFactory factory = new WstxInputFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, MAX_DEPTH);
    factory.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, TextFiles.MAX_CHARACTERS);
    return factory;
  }

  /** The text as it must be written in an element or a quoted attribute. */
  public static String escape(String text) {
    return StringUtils.replaceEach(
        legal(text),
        new String[] {"&", "<", ">", "\""},
        new String[] {"&amp;", "&lt;", "&gt;", "&quot;"});
  }

  /** Characters that XML 1.0 forbids become spaces, so that no offset moves. */
  public static String legal(String text) {
    return FORBIDDEN.matcher(text).replaceAll(" ");
  }

  /** The offset of the current tag in the document. */
  public int tagBegin() {
    return skipped.length() + (int) reader.getLocationInfo().getStartingCharOffset();
  }

  /** The offset after the current tag: a start tag, or the end tag of an element just left. */
  public int tagEnd() {
    try {
      return skipped.length() + (int) reader.getLocationInfo().getEndingCharOffset();
    } catch (XMLStreamException e) {
      throw malformed(e);
    }
  }

  /** Leaves the current element, and returns the offset after it. */
  public int leave() {
    try {
      depth--;
      reader.skipElement();
      return tagEnd();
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
    return atLine(reader.getLocation().getLineNumber(), reason);
  }

  private InputException malformed(XMLStreamException e) {
    int line =
        e.getLocation() != null
            ? e.getLocation().getLineNumber()
            : reader == null ? 1 : reader.getLocation().getLineNumber();
    return atLine(
        line,
        e.getCause() instanceof IOException cause
            ? InputException.reason(cause)
            : "malformed XML: " + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
  }

  private InputException atLine(int line, String reason) {
    return InputException.atLine(
        source, (long) line + StringUtils.countMatches(skipped, '\n'), reason);
  }
}
