package org.framesense.uima;

import static java.util.Objects.requireNonNullElse;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.uima.cas.CAS;
import org.apache.uima.jcas.JCas;
import org.framesense.text.Alignment;
import org.framesense.text.Document;
import org.framesense.text.Languages;
import org.framesense.text.Sentence;
import org.framesense.text.Span;

/** Moves whole documents between the CAS and our records, for readers and writers. */
public final class CasDocuments {
  private CasDocuments() {}

  /**
   * Fills an empty CAS with a text: its own view for one language, and for several, a view named
   * after each.
   */
  public static void fill(JCas cas, List<Document> languages) {
    DocumentMetaData.create(cas).setDocumentId(languages.get(0).id());
    for (Document document : languages) {
      fill(
          languages.size() == 1 ? cas : cas.getCas().createView(document.language()).getJCasImpl(),
          document);
    }
  }

  private static void fill(JCas view, Document document) {
    view.setDocumentText(document.text());
    view.setDocumentLanguage(StringUtils.defaultIfEmpty(document.language(), "en"));
    for (Sentence sentence : document.sentences()) {
      CasTokens.add(view, sentence);
      sentence.senses().forEach(label -> CasLabels.add(view, label));
      sentence.links().forEach(label -> CasLabels.add(view, label));
      sentence.frames().forEach(label -> CasLabels.add(view, label));
    }
    for (Alignment alignment : document.alignments()) {
      var annotation =
          new org.framesense.type.Alignment(view, alignment.span().begin(), alignment.span().end());
      annotation.setKind(alignment.kind());
      annotation.setLanguage(alignment.language());
      annotation.setOtherBegin(alignment.other().begin());
      annotation.setOtherEnd(alignment.other().end());
      annotation.addToIndexes();
    }
    if (!document.fields().isEmpty()) {
      var row = new org.framesense.type.Row(view);
      row.setFields(document.fields());
      row.addToIndexes();
    }
  }

  /**
   * The view itself if it has text; else the CAS holds a parallel text, and these are its
   * languages.
   */
  public static List<JCas> views(JCas cas) {
    List<JCas> views = new ArrayList<>();
    if (cas.getDocumentText() == null) {
      cas.getCas().<CAS>getViewIterator().forEachRemaining(view -> views.add(view.getJCasImpl()));
      views.removeIf(view -> view.getDocumentText() == null);
    }
    return views.isEmpty() ? List.of(cas) : views;
  }

  public static List<Document> readAll(JCas cas) {
    return views(cas).stream().map(CasDocuments::read).toList();
  }

  /** One view. */
  public static Document read(JCas view) {
    return new Document(
        id(view),
        requireNonNullElse(view.getDocumentText(), ""),
        CasLabels.read(view, CasTokens.read(view)),
        language(view),
        view.select(org.framesense.type.Row.class)
            .map(org.framesense.type.Row::getFields)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(""),
        view.getAnnotationIndex(org.framesense.type.Alignment.class).stream()
            .map(
                annotation ->
                    new Alignment(
                        "sentence".equals(annotation.getKind()),
                        CasLabels.span(annotation),
                        String.valueOf(annotation.getLanguage()),
                        new Span(annotation.getOtherBegin(), annotation.getOtherEnd())))
            .toList());
  }

  /** The two-letter code of the view's language; English if it has none. */
  static String language(JCas view) {
    String language = view.getDocumentLanguage();
    return language == null || language.equals(CAS.DEFAULT_LANGUAGE_NAME)
        ? "en"
        : Languages.code(language);
  }

  /** What a reader said about the document, in this view or the first. */
  public static Optional<DocumentMetaData> metaData(JCas cas) {
    return Stream.of(cas.getCas(), cas.getCas().getView(CAS.NAME_DEFAULT_SOFA))
        .flatMap(view -> view.select(DocumentMetaData.class).asList().stream())
        .findFirst();
  }

  public static String id(JCas cas) {
    return metaData(cas).map(DocumentMetaData::getDocumentId).orElse("document");
  }
}
