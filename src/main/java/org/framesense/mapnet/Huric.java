package org.framesense.mapnet;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.framesense.format.DocumentBuilder;
import org.framesense.store.CorpusFolder;
import org.framesense.store.Report;
import org.framesense.store.Tally;
import org.framesense.store.XmlCursor;
import org.framesense.text.FrameLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.text.Token;
import org.framesense.wordnet.Pos;

/** Scores the Italian lexicon on HuRIC's commands to a robot, which have lemmas and gold frames. */
final class Huric {
  private static final Map<String, Tag> TAGS =
      Map.of("S", Tag.NOUN, "V", Tag.VERB, "A", Tag.ADJ, "B", Tag.ADV);

  private Huric() {}

  static Report evaluate(Mapping mapping, Path folder) {
    InducedLexicon lexicon = mapping.lexicon("it").orElseThrow();
    Tally chosen = new Tally();
    Tally listed = new Tally();
    try (CorpusFolder corpus = new CorpusFolder(folder)) {
      for (Path file : corpus.files("", ".*\\.(hrc|xml)")) {
        Sentence sentence = read(XmlCursor.open(file));
        List<FrameLabel> found = lexicon.tag(sentence);
        for (FrameLabel gold : sentence.frames()) {
          chosen.add(
              found.stream()
                  .filter(label -> label.span().overlaps(gold.span()))
                  .map(FrameLabel::frame)
                  .findFirst()
                  .orElse(null),
              Set.of(gold.frame()));
          Token token = sentence.token(sentence.range(gold.span()).from());
          List<String> frames =
              lexicon
                  .entries(token.lemma(), Objects.requireNonNullElse(token.tag().pos(), Pos.VERB))
                  .stream()
                  .map(InducedLexicon.Entry::frame)
                  .toList();
          listed.add(frames.isEmpty() ? null : gold.frame(), frames);
        }
      }
    }
    Report report =
        new Report("Italian frames, HuRIC, " + chosen.goldCount() + " targets", "Measure", "Share");
    report.row("Targets that get a frame", chosen.coverage());
    report.row("Right, of those", chosen.precision());
    report.row("Targets whose frame the lexicon lists for the lemma", listed.recall());
    return report;
  }

  private static Sentence read(XmlCursor xml) {
    DocumentBuilder command = new DocumentBuilder();
    Map<String, Span> tokens = new HashMap<>();
    List<FrameLabel> frames = new ArrayList<>();
    String frame = "";
    while (xml.next()) {
      if (xml.is("token") && xml.optional("surface") != null) {
        tokens.put(
            xml.attribute("id"),
            command.add(
                xml.attribute("surface"),
                xml.attribute("lemma"),
                TAGS.getOrDefault(xml.attribute("pos"), Tag.X)));
      } else if (xml.is("frame")) {
        frame = xml.attribute("name");
      } else if (xml.is("lexicalUnit") && xml.nextWithin(xml.depth())) {
        frames.add(
            FrameLabel.given(
                List.of(requireNonNull(tokens.get(xml.attribute("id")))), frame, null, List.of()));
      }
    }
    command.endSentence(sentence -> sentence.withFrames(frames));
    return command.build("").sentences().get(0);
  }
}
