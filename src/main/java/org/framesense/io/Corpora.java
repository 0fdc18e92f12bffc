package org.framesense.io;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.uima.UIMAException;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.framesense.text.Document;
import org.framesense.uima.CasDocuments;

/** Reads whole files into records, for the commands that run no pipeline. */
public final class Corpora {
  private Corpora() {}

  /** Every document, in every language, of a file or folder. Its first fault is thrown. */
  public static List<Document> read(Path path, ReadOptions options) {
    JCas cas = newCas();
    List<Document> documents = new ArrayList<>();
    for (InputGroup group : InputGroup.under(List.of(path), options, file -> true)) {
      group
          .texts(options)
          .forEachRemaining(
              pending -> {
                Text text = pending.text().get();
                if (!text.faults().isEmpty()) {
                  throw text.faults().get(0);
                }
                cas.reset();
                text.fill(cas);
                documents.addAll(CasDocuments.readAll(cas));
              });
    }
    return documents;
  }

  private static JCas newCas() {
    try {
      return JCasFactory.createJCas();
    } catch (UIMAException e) {
      throw new IllegalStateException("the type system cannot be loaded", e);
    }
  }
}
