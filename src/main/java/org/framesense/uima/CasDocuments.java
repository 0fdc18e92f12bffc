package org.framesense.uima;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import java.util.Objects;
import org.apache.uima.jcas.JCas;
import org.framesense.text.Document;
import org.framesense.text.Sentence;

/** Moves whole documents between the CAS and our records, for readers and writers. */
public final class CasDocuments {
  private CasDocuments() {}

  /** Fills an empty view with the text and all the analysis that the document has. */
  public static void fill(JCas cas, Document document, String language) {
    DocumentMetaData metaData = DocumentMetaData.create(cas);
    metaData.setDocumentId(document.id());
    cas.setDocumentText(document.text());
    cas.setDocumentLanguage(language);
    for (Sentence sentence : document.sentences()) {
      CasTokens.addSentence(cas, sentence.span());
      CasTokens.complete(cas, sentence);
      sentence.senses().forEach(label -> CasLabels.add(cas, label));
      sentence.links().forEach(label -> CasLabels.add(cas, label));
      sentence.frames().forEach(label -> CasLabels.add(cas, label));
    }
  }

  public static Document read(JCas cas) {
    return new Document(id(cas), Objects.requireNonNullElse(cas.getDocumentText(), ""), CasTokens.read(cas).stream().map(sentence -> CasLabels.read(cas, sentence)).toList());
  }

  /** The id that a reader gave the document, if any. */
  public static String id(JCas cas) {
    return cas.select(DocumentMetaData.class).map(DocumentMetaData::getDocumentId).filter(Objects::nonNull).findFirst().orElse("document");
  }
}
