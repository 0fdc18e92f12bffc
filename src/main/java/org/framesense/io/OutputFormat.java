package org.framesense.io;

import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import org.apache.uima.jcas.JCas;
import org.framesense.format.writer.JsonLinesWriter;
import org.framesense.format.writer.TableWriter;
import org.framesense.uima.CasDocuments;

/** The formats that annotated documents are written in. All are UTF-8. */
public enum OutputFormat {
  TABLE("txt", (cas, out) -> TableWriter.write(CasDocuments.read(cas), out)),
  JSONL("jsonl", (cas, out) -> JsonLinesWriter.write(CasDocuments.read(cas), out)),
  XMI("xmi", Xmi::write);

  private interface CasWriter {
    void write(JCas cas, Writer out) throws IOException;
  }

  private final String extension;

  @SuppressWarnings("ImmutableEnumChecker")
  private final CasWriter writer;

  OutputFormat(String extension, CasWriter writer) {
    this.extension = extension;
    this.writer = writer;
  }

  public String extension() {
    return extension;
  }

  public void write(JCas cas, Writer out) throws IOException {
    writer.write(cas, out);
    out.flush();
  }

  /** As the command line writes it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
