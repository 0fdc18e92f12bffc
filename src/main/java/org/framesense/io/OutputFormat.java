package org.framesense.io;

import java.io.IOException;
import java.io.Writer;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import org.apache.uima.jcas.JCas;
import org.framesense.format.writer.ConllUPlusWriter;
import org.framesense.format.writer.HtmlWriter;
import org.framesense.format.writer.JsonLinesWriter;
import org.framesense.format.writer.SemaforWriter;
import org.framesense.format.writer.TableWriter;
import org.framesense.format.writer.TsvWriter;
import org.framesense.store.InputException;
import org.framesense.text.Document;
import org.framesense.text.Revision;
import org.framesense.uima.CasDocuments;

/** The formats that annotated documents are written in. All are UTF-8. */
public enum OutputFormat {
  TABLE(".txt"),
  JSONL(".jsonl"),
  TSV(".tsv"),
  CONLLU(".conllup"),
  HTML(".html"),
  XMI(".xmi"),
  CAS_JSON(".json"),
  SEMAFOR_JSON(".semafor.json"),
  SEMAFOR_XML(".semafor.xml"),
  /** Every role label with its verdict. */
  REPORT(".report.tsv"),
  /** The input's own format, with frames added to a corpus and rejected roles taken out. */
  SOURCE(""),
  /** The same, with rejected roles kept and marked. */
  MARKED("");

  /** Writes characters. */
  public interface Content {
    void writeTo(Writer out) throws IOException;
  }

  /** What one CAS adds to the file at that relative path. */
  public record Piece(String path, Content content) {}

  private final String extension;

  OutputFormat(String extension) {
    this.extension = extension;
  }

  /** Whether a file can hold several documents, one after the other. */
  public boolean isAppendable() {
    return EnumSet.of(TABLE, JSONL, TSV, CONLLU, HTML, SEMAFOR_JSON, REPORT).contains(this);
  }

  /** Whether it returns the input's own format. */
  public boolean needsOriginals() {
    return extension.isEmpty();
  }

  /** What a file starts with. */
  public String header() {
    return switch (this) {
      case TSV -> TsvWriter.LABELS_HEADER;
      case REPORT -> TsvWriter.REPORT_HEADER;
      case CONLLU -> ConllUPlusWriter.HEADER;
      case HTML -> HtmlWriter.header();
      default -> "";
    };
  }

  /**
   * The output of a CAS, named after that path; only a parallel text in its own format has several.
   */
  public List<Piece> pieces(JCas cas, String name) {
    if (!needsOriginals()) {
      return List.of(new Piece(name + extension, out -> write(cas, out)));
    }
    List<Original> originals = Original.in(cas);
    if (originals.isEmpty()) {
      throw new InputException(
          name, "cannot be written back in its own format; name another with --to");
    }
    Revision revision = new Revision(CasDocuments.readAll(cas), this == MARKED);
    return originals.stream()
        .map(original -> new Piece(original.path(), out -> out.write(original.revised(revision))))
        .toList();
  }

  private void write(JCas cas, Writer out) throws IOException {
    switch (this) {
      case XMI -> Xmi.write(cas, out);
      case CAS_JSON -> CasJson.write(cas, out);
      case JSONL -> JsonLinesWriter.write(CasDocuments.readAll(cas), out);
      case HTML -> HtmlWriter.write(CasDocuments.readAll(cas), out);
      case SEMAFOR_XML -> SemaforWriter.xml(CasDocuments.readAll(cas), out);
      default -> {
        List<Document> languages = CasDocuments.readAll(cas);
        for (Document document : languages) {
          write(document, languages.size() > 1, out);
        }
      }
    }
  }

  private void write(Document document, boolean parallel, Writer out) throws IOException {
    switch (this) {
      case TABLE ->
          TableWriter.write(
              parallel ? document.withId(document.id() + " " + document.language()) : document,
              out);
      case TSV -> TsvWriter.labels(document, out);
      case REPORT -> TsvWriter.report(document, out);
      case CONLLU -> ConllUPlusWriter.write(document, out);
      default -> SemaforWriter.json(document, out);
    }
  }

  /** As the command line writes it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
