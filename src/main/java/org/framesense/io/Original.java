package org.framesense.io;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.uima.jcas.JCas;
import org.framesense.format.ConllU;
import org.framesense.format.PlainText;
import org.framesense.format.corpus.FbkXml;
import org.framesense.format.corpus.MultiSemCorJson;
import org.framesense.format.corpus.NtuMcXml;
import org.framesense.format.corpus.SemCorFormat;
import org.framesense.format.corpus.Side;
import org.framesense.format.corpus.Versions;
import org.framesense.format.parser.FrameElementsFile;
import org.framesense.format.parser.LayeredXml;
import org.framesense.format.parser.SalsaXml;
import org.framesense.format.parser.SemaforJson;
import org.framesense.format.parser.SesameConll;
import org.framesense.format.parser.TokenisedSentences;
import org.framesense.framenet.AnnotationFile;
import org.framesense.store.SourceFile;
import org.framesense.text.Document;
import org.framesense.text.Revision;
import org.framesense.text.Span;
import org.framesense.type.Origin;
import org.jspecify.annotations.Nullable;

/**
 * A file as it was found. Reading it again with a {@link Revision} is what writes it back.
 *
 * @param sentences the text of the file of sentences that goes with it
 * @param language empty when neither the user nor its folder says
 */
record Original(
    String path, InputFormat format, String content, @Nullable String sentences, String language) {
  /** For corpora, there may be several languages with ids for their sentences. */
  List<Side> read(SourceFile file, Versions versions, Revision revision) {
    String side = StringUtils.defaultIfEmpty(language, "en");
    return switch (format) {
      case MULTISEMCOR_JSON -> List.of(MultiSemCorJson.read(file, side, versions, revision));
      case MULTISEMCOR_XML -> List.of(FbkXml.read(file, side, versions, revision));
      case NTUMC ->
          NtuMcXml.read(file, versions, revision).stream()
              .map(document -> new Side(document, Map.of()))
              .toList();
      case SEMCOR -> List.of(numbered(SemCorFormat.read(file, revision)));
      default ->
          List.of(
              new Side(
                  document(file, revision)
                      .withLanguage(
                          language.isEmpty() && format.isParserOutput() ? "en" : language),
                  Map.of()));
    };
  }

  private static Side numbered(Document document) {
    Map<String, Span> sentences = new LinkedHashMap<>();
    document
        .sentences()
        .forEach(
            sentence -> sentences.put(Integer.toString(sentences.size() + 1), sentence.span()));
    return new Side(document, sentences);
  }

  private Document document(SourceFile file, Revision revision) {
    return switch (format) {
      case LINES -> PlainText.lines(path, content);
      case TOKENS -> PlainText.tokens(path, content);
      case CONLLU -> ConllU.read(file);
      case LEMMA_TAGS -> TokenisedSentences.read(file);
      case SEMAFOR_JSON -> SemaforJson.read(file, revision);
      case SEMAFOR_XML -> LayeredXml.read(file, AnnotationFile.Kind.SEMAFOR, revision);
      case FRAMENET -> LayeredXml.read(file, AnnotationFile.Kind.FULL_TEXT, revision);
      case FRAME_ELEMENTS -> FrameElementsFile.read(file, sentences, revision);
      case OPEN_SESAME -> SesameConll.read(file, sentences, revision);
      case SALSA -> SalsaXml.read(file, revision);
      default -> new Document(path, content, List.of());
    };
  }

  String revised(Revision revision) {
    SourceFile file = new SourceFile(path, content);
    read(file, Versions.ignoring(), revision);
    return file.edited();
  }

  void addTo(JCas cas) {
    Origin origin = new Origin(cas);
    origin.setPath(path);
    origin.setFormat(format.name());
    origin.setContent(content);
    origin.setSentences(sentences);
    origin.setLanguage(language);
    origin.addToIndexes();
  }

  static List<Original> in(JCas cas) {
    return cas.select(Origin.class)
        .map(
            origin ->
                new Original(
                    origin.getPath(),
                    InputFormat.valueOf(origin.getFormat()),
                    origin.getContent(),
                    origin.getSentences(),
                    origin.getLanguage()))
        .sorted(Comparator.comparing(Original::path))
        .toList();
  }
}
