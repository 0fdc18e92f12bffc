package org.framesense.io;

import java.io.IOException;
import java.io.StringReader;
import java.io.Writer;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.uima.cas.CAS;
import org.apache.uima.cas.impl.XmiCasDeserializer;
import org.apache.uima.cas.impl.XmiCasSerializer;
import org.apache.uima.cas.impl.XmiSerializationSharedData;
import org.apache.uima.jcas.JCas;
import org.apache.uima.util.TypeSystemUtil;
import org.apache.uima.util.XMLSerializer;
import org.framesense.store.InputException;
import org.framesense.store.XmlCursor;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.XMLFilterImpl;

/** Reads XMI of any type system, and writes it as XML 1.0, which is all that some readers take. */
public final class Xmi {
  /** The file that a reader of our XMI needs beside it. */
  public static final String TYPE_SYSTEM = "TypeSystem.xml";

  private static final Pattern DOCTYPE = Pattern.compile("(?s)<!DOCTYPE[^>\\[]*+(\\[.*?])?\\s*+>");

  /** The annotations of types that we lack, which pass through to XMI output. */
  private static final Map<CAS, XmiSerializationSharedData> FOREIGN =
      Collections.synchronizedMap(new WeakHashMap<>());

  private Xmi() {}

  static void read(String name, String xmi, JCas cas) {
    // The cursor reports malformed XML in our words, and refuses entities and great depth.
    for (XmlCursor xml = new XmlCursor(name, xmi); xml.next(); ) {
      xml.leave();
    }
    XmiSerializationSharedData foreign = new XmiSerializationSharedData();
    try {
      XMLReader parser = org.apache.uima.internal.util.XMLUtils.createXMLReader();
      parser.setContentHandler(
          new XmiCasDeserializer(cas.getTypeSystem())
              .getXmiCasHandler(cas.getCas(), true, foreign));
      parser.parse(
          new InputSource(new StringReader(DOCTYPE.matcher(xmi.strip()).replaceFirst(""))));
    } catch (SAXException | IOException | RuntimeException e) {
      throw new InputException(
          name, "not a CAS in XMI: " + ExceptionUtils.getRootCause(e).getMessage());
    }
    if (StringUtils.length(cas.getDocumentText()) > Text.MAX_CHARACTERS) {
      throw Text.tooLong(name);
    }
    FOREIGN.put(cas.getCas(), foreign);
  }

  static void forget(JCas cas) {
    FOREIGN.remove(cas.getCas());
  }

  /** Characters that XML 1.0 forbids become spaces, so that no offset moves. */
  static void write(JCas cas, Writer out) throws IOException {
    XMLFilterImpl legal =
        new XMLFilterImpl() {
          @Override
          public void startElement(String uri, String localName, String name, Attributes attributes)
              throws SAXException {
            AttributesImpl cleaned = new AttributesImpl(attributes);
            for (int i = 0; i < cleaned.getLength(); i++) {
              cleaned.setValue(i, XmlCursor.legal(cleaned.getValue(i)));
            }
            super.startElement(uri, localName, name, cleaned);
          }
        };
    legal.setContentHandler(new XMLSerializer(out, false).getContentHandler());
    try {
      new XmiCasSerializer(null)
          .serialize(cas.getCas(), legal, null, FOREIGN.get(cas.getCas()), null);
    } catch (SAXException e) {
      throw new IOException(e.getMessage(), e);
    }
    out.write('\n');
  }

  public static OutputFormat.Content typeSystem(JCas cas) {
    return out -> {
      try {
        TypeSystemUtil.typeSystem2TypeSystemDescription(cas.getTypeSystem()).toXML(out);
      } catch (SAXException e) {
        throw new IOException(e.getMessage(), e);
      }
    };
  }
}
