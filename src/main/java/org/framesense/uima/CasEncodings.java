package org.framesense.uima;

import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.apache.uima.cas.CAS;
import org.apache.uima.jcas.JCas;
import org.framesense.neural.EncodingCache;
import org.framesense.neural.Encodings;

/** Lets all engines that see a document share one pass of the encoder over it. */
final class CasEncodings {
  private record Entry(String text, EncodingCache cache) {}

  /** By view, so that an entry lasts until its CAS takes another text or is dropped. */
  private static final Map<CAS, Entry> ENTRIES = new WeakHashMap<>();

  private CasEncodings() {}

  static synchronized Encodings of(JCas cas) {
    String text = Objects.requireNonNullElse(cas.getDocumentText(), "");
    Entry entry = ENTRIES.get(cas.getCas());
    if (entry == null || !entry.text().equals(text)) {
      if (entry != null) {
        entry.cache().close();
      }
      entry = new Entry(text, EncodingCache.temporary());
      ENTRIES.put(cas.getCas(), entry);
    }
    return entry.cache();
  }
}
