package org.framesense.validation;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.framesense.format.parser.FrameElementsFile;
import org.framesense.format.parser.LayeredXml;
import org.framesense.format.parser.SesameConll;
import org.framesense.framenet.AnnotationFile;
import org.framesense.framenet.FrameNetCorpus;
import org.framesense.store.DataFolders;
import org.framesense.store.Source;
import org.framesense.store.SourceFile;
import org.framesense.store.TextFiles;
import org.framesense.text.Document;
import org.framesense.text.Revision;

/**
 * A parser's output and the gold labels of the same sentences.
 *
 * @param inSample whether our frame and role models were trained on these sentences, so that only
 *     the paper's methods can be scored
 */
public record ParserRun(String name, List<Document> output, List<Document> gold, boolean inSample) {
  private static final Set<String> SEMAFOR_2_DOCUMENTS =
      Set.of(
          "ANC__HistoryOfGreece",
          "ANC__IntroOfDublin",
          "LUCorpus-v0.3__20000415_apw_eng-NEW",
          "NTI__ChinaOverview",
          "NTI__workAdvances",
          "PropBank__PolemicProgressiveEducation");

  /** The three runs that docs/data.md describes. */
  public static List<ParserRun> published(DataFolders data) {
    Path folder = data.require(Source.PARSER_RUNS);
    Function<String, SourceFile> file =
        name ->
            new SourceFile(folder.resolve(name).toString(), TextFiles.read(folder.resolve(name)));
    Function<String, List<Document>> elements =
        name ->
            List.of(
                FrameElementsFile.read(
                    file.apply("semafor3/" + name + ".frame.elements"),
                    file.apply("semafor3/sentences.tokenized").content(),
                    Revision.NONE));
    Function<String, List<Document>> blocks =
        name ->
            List.of(
                SesameConll.read(
                    file.apply("open-sesame/" + name + ".conll"),
                    file.apply("open-sesame/sentences.tokenized").content(),
                    Revision.NONE));
    try (FrameNetCorpus older = new FrameNetCorpus(data.require(Source.OLD_FRAMENET))) {
      return List.of(
          new ParserRun(
              "semafor2",
              List.of(
                  LayeredXml.read(
                      file.apply("semafor2/output.xml"),
                      AnnotationFile.Kind.SEMAFOR,
                      Revision.NONE)),
              older.fullText(SEMAFOR_2_DOCUMENTS::contains).toList(),
              true),
          new ParserRun("semafor3", elements.apply("predicted"), elements.apply("gold"), false),
          new ParserRun("open-sesame", blocks.apply("predicted"), blocks.apply("gold"), false));
    }
  }
}
