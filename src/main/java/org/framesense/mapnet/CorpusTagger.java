package org.framesense.mapnet;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.framesense.framenet.LexicalUnit;
import org.framesense.text.Alignment;
import org.framesense.text.Document;
import org.framesense.text.FrameLabel;
import org.framesense.text.Range;
import org.framesense.text.SenseLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.text.Token;
import org.framesense.wordnet.NameClass;

/**
 * Gives frames to the sense-tagged words of a text in one language or several. It needs no encoder.
 */
public record CorpusTagger(Mapping mapping) {
  private record Word(String language, Span span) {}

  /**
   * The new labels of each document. English goes first, since only its lemmas can be FrameNet's
   * own units, and a word that is aligned with an English one gets the same frame, or like it none.
   */
  public Map<String, List<FrameLabel>> tag(List<Document> languages) {
    Map<Word, FrameLabel> known = new HashMap<>();
    languages.forEach(
        document ->
            document
                .frames()
                .forEach(label -> known.put(new Word(document.language(), label.span()), label)));
    Map<String, List<FrameLabel>> added = new LinkedHashMap<>();
    languages.stream()
        .sorted(Comparator.comparing(document -> !document.language().equals("en")))
        .forEachOrdered(document -> added.put(document.language(), tag(document, known)));
    return added;
  }

  private List<FrameLabel> tag(Document document, Map<Word, FrameLabel> known) {
    Map<Span, FrameLabel> ofPartner = new HashMap<>();
    document.alignments().stream()
        .filter(alignment -> !alignment.ofSentence())
        .forEach(
            alignment ->
                Optional.ofNullable(known.get(new Word(alignment.language(), alignment.other())))
                    .ifPresent(label -> ofPartner.putIfAbsent(alignment.span(), label)));
    boolean english = document.language().equals("en");
    Set<Span> followEnglish =
        document.alignments().stream()
            .filter(alignment -> !alignment.ofSentence() && alignment.language().equals("en"))
            .map(Alignment::span)
            .collect(toSet());
    List<FrameLabel> labels = new ArrayList<>();
    for (Sentence sentence : document.sentences()) {
      for (SenseLabel sense : sentence.senses()) {
        Word word = new Word(document.language(), sense.span());
        Range range = sentence.range(sense.span());
        if (known.containsKey(word)
            || range.size() == 0
            || isName(sentence.token(range.from()), sense)) {
          continue;
        }
        Token token = sentence.token(range.from());
        String lemma =
            english
                ? sense.sense().lemma()
                : StringUtils.defaultIfEmpty(token.lowerLemma(), token.lowerWord());
        Optional.ofNullable(ofPartner.get(sense.span()))
            .map(
                partner ->
                    new FrameLabel(
                        List.of(sense.span()),
                        partner.frame(),
                        LexicalUnit.name(lemma, sense.synset().pos()),
                        partner.score(),
                        true,
                        List.of()))
            .or(
                () ->
                    followEnglish.contains(sense.span())
                        ? Optional.empty()
                        : new SenseFrames(mapping)
                            .label(sense.span(), sense.synset(), lemma, english))
            .ifPresent(
                label -> {
                  known.put(word, label);
                  labels.add(label);
                });
      }
    }
    return labels;
  }

  /**
   * SemCor tags a name as "person", "group" or "location", but the name evokes no frame of those
   * words.
   */
  private static boolean isName(Token token, SenseLabel sense) {
    return token.isCapitalised()
        && (NameClass.isClass(sense.synset()) || sense.synset().id().equals("00031264-n"))
        && (token.tag() == Tag.PROPN || token.lowerLemma().matches("person|group|location"))
        && !token.lowerWord().matches("(person|group|location)s?");
  }
}
