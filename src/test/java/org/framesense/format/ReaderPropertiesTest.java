package org.framesense.format;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.framesense.format.parser.FrameElementsFile;
import org.framesense.format.parser.LayeredXml;
import org.framesense.format.parser.SalsaXml;
import org.framesense.format.parser.SemaforJson;
import org.framesense.format.parser.SesameConll;
import org.framesense.format.writer.ConllUPlusWriter;
import org.framesense.format.writer.SemaforWriter;
import org.framesense.framenet.AnnotationFile;
import org.framesense.framenet.FrameInventory;
import org.framesense.io.OutputFormat;
import org.framesense.role.RoleScore;
import org.framesense.store.Json;
import org.framesense.store.SourceFile;
import org.framesense.store.Tally;
import org.framesense.store.XmlCursor;
import org.framesense.text.Document;
import org.framesense.text.FrameLabel;
import org.framesense.text.Revision;
import org.framesense.text.RoleLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.text.Verdict;

/**
 * Whatever the words, a label that is written is read back on the same words, and an edit touches
 * only it.
 */
class ReaderPropertiesTest {
  @Provide
  Arbitrary<List<String>> sentences() {
    return Arbitraries.of("a", "Bb", "😀", "é", "&", "<i>", "\"", "\\", "''", ",", ";")
        .list()
        .ofMinSize(3)
        .ofMaxSize(8);
  }

  /** The first word is the target, and the words from the index on are its role. */
  private static Document labelled(List<String> words, int from) {
    DocumentBuilder builder = new DocumentBuilder();
    List<Span> tokens = words.stream().map(word -> builder.add(word, "", Tag.NONE)).toList();
    builder.endSentence(
        sentence ->
            sentence.withFrames(
                List.of(
                    FrameLabel.given(
                        List.of(tokens.get(0)),
                        "Frame",
                        null,
                        List.of(
                            new RoleLabel(
                                DocumentBuilder.covering(tokens, from, words.size()), "Role"))))));
    return builder.build("doc");
  }

  private static String written(OutputFormat.Content content) throws IOException {
    StringWriter out = new StringWriter();
    content.writeTo(out);
    return out.toString();
  }

  private static Map<String, BiFunction<SourceFile, Revision, Document>> files(
      List<String> words, int from) throws IOException {
    Document document = labelled(words, from);
    String text = String.join(" ", words);
    int last = words.size() - 1;
    String xml = written(out -> SemaforWriter.xml(List.of(document), out));
    return Map.of(
        written(out -> SemaforWriter.json(document, out)),
        SemaforJson::read,
        xml,
        (file, revision) -> LayeredXml.read(file, AnnotationFile.Kind.SEMAFOR, revision),
        "<fullTextAnnotation><sentence><text>%s</text><annotationSet frameName='Frame'><layer name='Target'><label name='Target' start='0' end='0'/></layer><layer name='FE'><label name='Role' start='%d' end='%d'/></layer></annotationSet></sentence></fullTextAnnotation>"
            .formatted(
                XmlCursor.escape(text),
                text.codePointCount(0, document.sentences().get(0).token(from).span().begin()),
                text.codePointCount(0, text.length()) - 1),
        (file, revision) -> LayeredXml.read(file, AnnotationFile.Kind.FULL_TEXT, revision),
        "0\t1.5\t2\tFrame\tx.v\t0\tx\t0\tRole\t" + from + ":" + last + "\n",
        (file, revision) -> FrameElementsFile.read(file, text, revision),
        "1\t2\tFrame\tx.v\t0\tx\t0\tRole\t" + from + ":" + last + "\n",
        (file, revision) -> FrameElementsFile.read(file, text, revision),
        IntStream.rangeClosed(0, last)
            .mapToObj(
                i ->
                    (i + 1)
                        + "\t"
                        + words.get(i)
                        + "\t_\t_\t_\t_\t0\t_\t_\t_\t_\t_\t"
                        + (i == 0 ? "x.v\tFrame\t" : "_\t_\t")
                        + (i < from ? "O" : i == from ? "B-Role" : "I-Role")
                        + "\n")
            .collect(joining()),
        (file, revision) -> SesameConll.read(file, null, revision),
        "<corpus><body><s>"
            + IntStream.rangeClosed(0, last)
                .mapToObj(
                    i -> "<t id='t" + i + "' word=\"" + XmlCursor.escape(words.get(i)) + "\"/>")
                .collect(joining())
            + IntStream.rangeClosed(from, last)
                .mapToObj(i -> "<edge idref='t" + i + "'/>")
                .collect(joining("", "<nt id='n'>", "</nt>"))
            + "<frame name='Frame'><target><fenode idref='t0'/></target><fe name='Role'><fenode idref='n'/></fe></frame></s></body></corpus>",
        SalsaXml::read);
  }

  private static List<String> roles(Document document) {
    return document
        .frames()
        .flatMap(frame -> frame.roles().stream())
        .map(role -> role.role() + "=" + role.span().in(document.text()))
        .toList();
  }

  @Property(seed = "1", tries = 100)
  void parserFormatsReadRemoveAndRepairALabel(
      @ForAll("sentences") List<String> words, @ForAll boolean fromSecond) throws IOException {
    int from = fromSecond ? 1 : 2;
    files(words, from)
        .forEach(
            (content, reader) -> {
              Document read = reader.apply(new SourceFile("doc", content), Revision.NONE);
              assertThat(roles(read))
                  .as(content)
                  .containsExactly("Role=" + String.join(" ", words.subList(from, words.size())));
              Sentence sentence = read.sentences().get(0);
              FrameLabel frame = sentence.frames().get(0);
              Function<Verdict, String> edited =
                  verdict -> {
                    SourceFile file = new SourceFile("doc", content);
                    Document judged =
                        read.withSentences(
                            List.of(
                                sentence.withFrames(
                                    List.of(
                                        frame.withRoles(
                                            List.of(frame.roles().get(0).with(verdict)))))));
                    assertThat(reader.apply(file, new Revision(List.of(judged), false)))
                        .isEqualTo(read);
                    return file.edited();
                  };
              Function<Verdict, List<String>> after =
                  edited.andThen(
                      changed ->
                          roles(reader.apply(new SourceFile("doc", changed), Revision.NONE)));
              assertThat(edited.apply(Verdict.unjudged(""))).isEqualTo(content);
              assertThat(after.apply(new Verdict(Verdict.Outcome.REJECTED, 0.0, "", null)))
                  .isEmpty();
              RoleLabel repair = new RoleLabel(sentence.token(sentence.size() - 1).span(), "Other");
              assertThat(after.apply(new Verdict(Verdict.Outcome.REPAIRED, 0.0, "", repair)))
                  .containsExactly("Other=" + words.get(words.size() - 1));
            });
  }

  @Property(seed = "1", tries = 100)
  void conllUAndRowsKeepTheirWords(@ForAll("sentences") List<String> words) throws IOException {
    Document document = labelled(words, 1);
    assertThat(
            ConllU.read(
                    new SourceFile(
                        "doc",
                        ConllUPlusWriter.HEADER
                            + written(out -> ConllUPlusWriter.write(document, out))))
                .text())
        .isEqualTo(document.text());
    String table = "text;id\n\"" + document.text().replace("\"", "\"\"") + "\";1\n";
    assertThat(
            Rows.ofTable(
                    "doc", new BufferedReader(new StringReader(table)), table, Rows.Fields.USUAL)
                .next()
                .get()
                .text())
        .isEqualTo(document.text());
    assertThat(
            Rows.ofJsonLines(
                    "doc",
                    new BufferedReader(
                        new StringReader(Json.write(Map.of("text", document.text())))),
                    Rows.Fields.USUAL)
                .next()
                .get()
                .text())
        .isEqualTo(document.text());
  }

  @Property(seed = "1", tries = 100)
  void aRoleScoreIsWholeOnlyForTheSameSpan(
      @ForAll("sentences") List<String> words, @ForAll boolean same) {
    Tally tally =
        new RoleScore(labelled(words, 1).sentences(), FrameInventory.shipped())
            .roles(labelled(words, same ? 1 : 2).sentences());
    assertThat(tally.f1()).isEqualTo(same ? 1 : 0);
  }
}
