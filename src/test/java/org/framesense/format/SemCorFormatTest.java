package org.framesense.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.framesense.format.corpus.SemCorFormat;
import org.framesense.store.InputException;
import org.framesense.store.SourceFile;
import org.framesense.text.Document;
import org.framesense.text.Revision;
import org.junit.jupiter.api.Test;

class SemCorFormatTest {
  static final String XML =
      """
      <contextfile concordance="brown"><context filename="br-z01"><p pnum="1"><s snum="1">
      <wf cmd="done" rdf="group" pos="NNP" lemma="group" wnsn="1" lexsn="1:03:00::" pn="group">Hull_&amp;_Mast</wf>
      <wf cmd="done" pos="VB" lemma="give_up" wnsn="1" lexsn="2:40:01::">gave_up</wf>
      <wf cmd="ignore" pos="DT">the</wf>
      <wf cmd="done" pos="JJ" lemma="leaky" wnsn="0" lexsn="3:00:09::">leaky</wf>
      <wf cmd="done" pos="NN" lemma="boat" wnsn="1;2" lexsn="1:06:00::;1:06:01::">boat</wf>
      <punc>.</punc>
      </s></p></context></contextfile>
      """;

  private static Document read(String markup) {
    return SemCorFormat.read(new SourceFile("br-z01", markup), Revision.NONE);
  }

  @Test
  void readsMultiwordsNamesLostAndDoubleSenses() {
    Document document = read(XML);
    assertThat(document.text()).isEqualTo("Hull & Mast gave up the leaky boat .\n");
    assertThat(document.sentences().get(0).senses())
        .extracting(label -> label.span().in(document.text()) + "=" + label.sense().key())
        .containsExactly(
            "Hull & Mast=organization%1:14:00::",
            "gave up=give_up%2:40:01::", "boat=boat%1:06:00::", "boat=boat%1:06:01::");
  }

  @Test
  void readsTheOriginalSgmlTheSame() {
    String sgml = XML.replace("\"", "").replace("&amp;", "&").replace("\n", "\r\n");
    assertThat(read(sgml)).isEqualTo(read(XML));
  }

  @Test
  void refusesAFileThatIsCutShort() {
    assertThatThrownBy(() -> read(XML.substring(0, 300)))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("br-z01");
  }
}
