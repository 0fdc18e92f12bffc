package org.framesense.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.StringUtils;
import org.apache.uima.jcas.JCas;
import org.framesense.format.corpus.Aligner;
import org.framesense.format.corpus.Side;
import org.framesense.store.InputException;
import org.framesense.store.SourceFile;
import org.framesense.text.Document;
import org.framesense.text.Languages;
import org.framesense.text.Revision;
import org.framesense.uima.CasDocuments;
import org.jspecify.annotations.Nullable;

/** What goes into one CAS: a document, a row of a table, or the languages of a parallel text. */
public final class Text {
  /** A longer text does not fit a heap of 1 GB with its analysis. */
  public static final int MAX_CHARACTERS = 3_500_000;

  private static final URI BASE = URI.create("input:/");

  private final String name;
  private final List<Document> languages;
  private final List<Original> originals;
  private final List<InputException> faults;
  private final boolean keepsOriginals;

  private Text(
      String name,
      List<Document> languages,
      List<Original> originals,
      List<InputException> faults,
      boolean keepsOriginals) {
    this.name = name;
    this.languages = languages;
    this.originals = originals;
    this.faults = faults;
    this.keepsOriginals = keepsOriginals;
  }

  /** Takes the name of its output, what messages call it, and the language if one was named. */
  public static Text of(String name, String shown, Document document, @Nullable String language) {
    return new Text(
        name,
        List.of(
            checked(
                shown, document.withLanguage(language == null ? "" : Languages.code(language)))),
        List.of(),
        List.of(),
        false);
  }

  /** The one document of a file that is not on disk, which may unpack to so many characters. */
  public static Text of(String name, byte[] bytes, int limit, ReadOptions options) {
    InputText text =
        new InputText(name, new ByteArrayInputStream(bytes), options.encoding(), limit);
    InputFormat format = options.formatOf(name, text.start());
    if (!format.hasRows()) {
      return of(
          name,
          Map.of(
              new Original(
                  name,
                  format,
                  text.content(),
                  null,
                  Languages.code(requireNonNullElse(options.language(), ""))),
              name),
          options);
    }
    RowTexts rows = new RowTexts(name, name, text, format, options);
    Text first = rows.next().text().get();
    if (rows.hasNext()) {
      throw new InputException(name, "has several rows; send one document at a time");
    }
    return first;
  }

  /** Takes each file with what messages call it. */
  static Text of(String name, Map<Original, String> files, ReadOptions options) {
    List<Side> sides = new ArrayList<>();
    List<InputException> faults = new ArrayList<>();
    files.forEach(
        (original, shown) -> {
          SourceFile file = new SourceFile(shown, original.content());
          if (original.format() != InputFormat.XMI) {
            original
                .read(file, options.versions(), Revision.NONE)
                .forEach(
                    side ->
                        sides.add(
                            new Side(
                                checked(shown, side.document().withId(name)), side.sentences())));
          }
          faults.addAll(file.faults());
        });
    List<Document> languages =
        files.size() > 1 ? Aligner.byIds(sides) : sides.stream().map(Side::document).toList();
    if (languages.stream().map(Document::language).distinct().count() < languages.size()) {
      throw new InputException(
          String.join(", ", files.values()),
          "one text has two files of one language; tag them one at a time");
    }
    return new Text(name, languages, List.copyOf(files.keySet()), faults, options.keepsOriginals());
  }

  private static Document checked(String shown, Document document) {
    if (document.text().length() > MAX_CHARACTERS) {
      throw tooLong(shown);
    }
    return document.language().isEmpty()
        ? document.withLanguage(Languages.guess(document.text()))
        : document;
  }

  static InputException tooLong(String shown) {
    return new InputException(
        shown,
        "its text is longer than the limit of "
            + MAX_CHARACTERS / 1e6
            + " million characters; split it");
  }

  public boolean isParserOutput() {
    return originals.stream().anyMatch(original -> original.format().isParserOutput());
  }

  /** Those that cost only a line or a label. */
  public List<InputException> faults() {
    return faults;
  }

  /** Roughly its characters. */
  public int size() {
    return languages.isEmpty()
        ? originals.get(0).content().length() / 50
        : languages.stream().mapToInt(document -> document.text().length()).sum();
  }

  public void fill(JCas cas) {
    Xmi.forget(cas);
    if (originals.size() == 1 && originals.get(0).format() == InputFormat.XMI) {
      Xmi.read(originals.get(0).path(), originals.get(0).content(), cas);
      if (CasDocuments.metaData(cas).isEmpty()) {
        DocumentMetaData.create(cas).setDocumentId(name);
      }
      return;
    }
    CasDocuments.fill(
        cas, languages.isEmpty() ? List.of(new Document(name, "", List.of())) : languages);
    // DKPro's writers, and ours, name their files after the part of the URI below its base.
    DocumentMetaData metaData = CasDocuments.metaData(cas).orElseThrow();
    metaData.setDocumentBaseUri(BASE.toString());
    metaData.setDocumentUri(
        BASE + URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("%2F", "/"));
    if (keepsOriginals) {
      originals.forEach(original -> original.addTo(cas));
    }
  }

  /** The relative path after which the outputs of a CAS from any DKPro reader are named. */
  static String nameOf(JCas cas) {
    return CasDocuments.metaData(cas)
        .filter(
            data ->
                data.getDocumentUri() != null
                    && data.getDocumentBaseUri() != null
                    && data.getDocumentUri().startsWith(data.getDocumentBaseUri()))
        .map(
            data ->
                URLDecoder.decode(
                    StringUtils.stripStart(
                            data.getDocumentUri().substring(data.getDocumentBaseUri().length()),
                            "/")
                        .replace("+", "%2B"),
                    UTF_8))
        .filter(path -> !path.isEmpty())
        .orElseGet(() -> CasDocuments.id(cas));
  }
}
