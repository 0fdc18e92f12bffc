package org.framesense.frame;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.framesense.framenet.LexicalUnit;
import org.framesense.text.PhraseSpotter.Phrase;
import org.framesense.text.Range;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.text.Token;
import org.framesense.wordnet.Morphology;
import org.framesense.wordnet.Pos;

/** Words that may be one of these lexical units. */
record Target(Phrase phrase, List<Integer> units) {
  /** Every possible target of a tagged sentence. They may overlap. */
  static List<Target> in(Sentence sentence, FrameLexicon lexicon) {
    List<Target> targets = new ArrayList<>();
    lexicon
        .phrases()
        .spot(sentence)
        .forEach(phrase -> targets.add(new Target(phrase, lexicon.units(phrase.entry()))));
    for (int i = 0; i < sentence.size(); i++) {
      Token token = sentence.token(i);
      Stream<String> entries = Stream.of(token.lowerLemma(), token.lowerWord());
      if (token.tag() == Tag.ADJ) {
        // FrameNet files most participles under their verbs.
        entries = Stream.concat(entries, Morphology.lemmas(token.lowerWord(), Pos.VERB).stream());
      }
      List<Integer> units =
          entries.distinct().flatMap(entry -> lexicon.units(entry).stream()).distinct().toList();
      if (!units.isEmpty()) {
        targets.add(new Target(new Phrase(token.lowerLemma(), List.of(Range.of(i))), units));
      }
    }
    return targets;
  }

  /** The target of a label whose unit is known by name. */
  static Target of(Sentence sentence, List<Span> parts, String unit, FrameLexicon lexicon) {
    return new Target(
        new Phrase(LexicalUnit.lemma(unit), parts.stream().map(sentence::range).toList()),
        lexicon.unitsLike(unit));
  }

  List<Span> parts(Sentence sentence) {
    return phrase.parts().stream().map(sentence::span).toList();
  }

  /** The key under which such targets are counted. */
  String use(Sentence sentence) {
    return phrase.entry() + "/" + sentence.tag(phrase.first().from());
  }
}
