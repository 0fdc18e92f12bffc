package org.framesense.io;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.uima.cas.impl.XmiCasSerializer;
import org.apache.uima.jcas.JCas;
import org.apache.uima.util.TypeSystemUtil;
import org.apache.uima.util.XMLSerializer;
import org.framesense.store.AtomicFile;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.XMLFilterImpl;

/** Writes XMI as XML 1.0, which is all that some readers take. */
public final class Xmi {
  private static final Pattern FORBIDDEN = Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

  private Xmi() {}

  /** Characters that XML 1.0 forbids become spaces, so that no offset moves. */
  static void write(JCas cas, Writer out) throws IOException {
    XMLFilterImpl legal = new XMLFilterImpl() {
      @Override
      public void startElement(String uri, String localName, String name, Attributes attributes) throws SAXException {
        AttributesImpl cleaned = new AttributesImpl(attributes);
        for (int i = 0; i < cleaned.getLength(); i++) {
          cleaned.setValue(i, FORBIDDEN.matcher(cleaned.getValue(i)).replaceAll(" "));
        }
        super.startElement(uri, localName, name, cleaned);
      }
    };
    legal.setContentHandler(new XMLSerializer(out, false).getContentHandler());
    try {
      new XmiCasSerializer(null).serialize(cas.getCas(), legal);
    } catch (SAXException e) {
      throw new IOException(e.getMessage(), e);
    }
    out.write('\n');
  }

  /** Writes the type system that a reader of the XMI needs. */
  public static void writeTypeSystem(JCas cas, Path file) {
    AtomicFile.write(file, partial -> {
      try (OutputStream out = Files.newOutputStream(partial)) {
        TypeSystemUtil.typeSystem2TypeSystemDescription(cas.getTypeSystem()).toXML(out);
      } catch (SAXException e) {
        throw new IOException(e.getMessage(), e);
      }
    });
  }
}
