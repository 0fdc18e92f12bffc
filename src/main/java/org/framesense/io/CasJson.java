package org.framesense.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import org.apache.uima.jcas.JCas;
import org.apache.uima.json.jsoncas2.JsonCas2Serializer;
import org.apache.uima.json.jsoncas2.mode.TypeSystemMode;

/** Writes UIMA CAS JSON, with the types that it uses inside it. */
final class CasJson {
  private CasJson() {}

  static void write(JCas cas, Writer out) throws IOException {
    JsonCas2Serializer serializer = new JsonCas2Serializer();
    serializer.setTypeSystemMode(TypeSystemMode.MINIMAL);
    try (OutputStream bytes =
        org.apache.commons.io.output.WriterOutputStream.builder()
            .setWriter(org.apache.commons.io.output.CloseShieldWriter.wrap(out))
            .setCharset(UTF_8)
            .get()) {
      serializer.serialize(cas.getCas(), bytes);
    }
    out.write('\n');
  }
}
