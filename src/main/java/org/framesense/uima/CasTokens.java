package org.framesense.uima;

import de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS;
import de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Lemma;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.uima.jcas.JCas;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.text.Typography;
import org.framesense.wordnet.NameClass;

/** Moves sentences, tokens, tags and lemmas between DKPro's types and our records. */
final class CasTokens {
  private static final List<String> POS_TYPES =
      Arrays.stream(Tag.values()).map(tag -> TypeNames.POS + "_" + dkproName(tag)).toList();

  private CasTokens() {}

  /** The sentences with their tokens, and with the host's names and dependencies. */
  static List<org.framesense.text.Sentence> read(JCas cas) {
    Map<Token, Token> governors = new HashMap<>();
    cas.getAnnotationIndex(Dependency.class)
        .forEach(
            dependency ->
                governors.putIfAbsent(dependency.getDependent(), dependency.getGovernor()));
    List<org.framesense.text.Sentence> sentences = new ArrayList<>();
    for (Sentence sentence : cas.getAnnotationIndex(Sentence.class)) {
      List<Token> tokens = CasLabels.within(cas, Token.class, CasLabels.span(sentence));
      List<org.framesense.text.Sentence.Name> names =
          CasLabels.within(cas, NamedEntity.class, CasLabels.span(sentence)).stream()
              .filter(
                  name ->
                      !String.valueOf(name.getValue())
                          .matches(
                              "(?i)date|time|money|percent(age)?|number|cardinal|ordinal|quantity|duration|set"))
              .map(
                  name ->
                      new org.framesense.text.Sentence.Name(
                          CasLabels.span(name),
                          NameClass.ofLabel(
                              Objects.requireNonNullElse(
                                  name.getValue(), name.getType().getShortName()))))
              .toList();
      sentences.add(
          new org.framesense.text.Sentence(
              CasLabels.span(sentence),
              tokens.stream().map(CasTokens::token).toList(),
              names,
              governors.isEmpty() ? List.of() : governors(tokens, governors),
              List.of(),
              List.of(),
              List.of()));
    }
    return sentences;
  }

  static List<org.framesense.text.Token> allTokens(JCas cas) {
    return cas.getAnnotationIndex(Token.class).stream().map(CasTokens::token).toList();
  }

  private static List<Integer> governors(List<Token> tokens, Map<Token, Token> governors) {
    Map<Token, Integer> positions = new HashMap<>();
    tokens.forEach(token -> positions.put(token, positions.size()));
    return tokens.stream()
        .map(
            token ->
                token.equals(governors.get(token))
                    ? -1
                    : positions.getOrDefault(governors.get(token), -1))
        .toList();
  }

  private static org.framesense.text.Token token(Token token) {
    POS pos = token.getPos();
    Tag tag = pos == null ? Tag.NONE : Tag.of(pos.getCoarseValue());
    if (pos != null && (tag == Tag.NONE || tag == Tag.X)) {
      tag = Tag.of(pos.getPosValue()) == Tag.NONE ? Tag.X : Tag.of(pos.getPosValue());
    }
    return new org.framesense.text.Token(
        CasLabels.span(token),
        Typography.plain(token.getText()),
        Objects.requireNonNullElse(token.getLemmaValue(), ""),
        tag);
  }

  static void addSentence(JCas cas, Span span) {
    new Sentence(cas, span.begin(), span.end()).addToIndexes();
  }

  /** Adds a sentence that the CAS has nothing of. Only the shape of a parse is kept. */
  static void add(JCas cas, org.framesense.text.Sentence sentence) {
    addSentence(cas, sentence.span());
    complete(cas, sentence);
    List<Token> tokens =
        sentence.governors().isEmpty()
            ? List.of()
            : CasLabels.within(cas, Token.class, sentence.span());
    for (int i = 0; i < tokens.size(); i++) {
      int governor = sentence.governors().get(i);
      Dependency dependency = new Dependency(cas, tokens.get(i).getBegin(), tokens.get(i).getEnd());
      dependency.setDependent(tokens.get(i));
      dependency.setGovernor(tokens.get(governor < 0 ? i : governor));
      dependency.setDependencyType(governor < 0 ? "root" : "dep");
      dependency.setFlavor("basic");
      dependency.addToIndexes();
    }
  }

  /** Adds the tokens, tags and lemmas of the sentence that the CAS lacks. */
  static void complete(JCas cas, org.framesense.text.Sentence sentence) {
    List<Token> present = CasLabels.within(cas, Token.class, sentence.span());
    for (int i = 0; i < sentence.size(); i++) {
      org.framesense.text.Token known = sentence.token(i);
      Token token =
          present.isEmpty()
              ? new Token(cas, known.span().begin(), known.span().end())
              : present.get(i);
      if (token.getPos() == null && known.tag() != Tag.NONE) {
        POS pos =
            (POS)
                cas.getCas()
                    .createAnnotation(
                        cas.getTypeSystem().getType(POS_TYPES.get(known.tag().index())),
                        token.getBegin(),
                        token.getEnd());
        pos.setPosValue(known.tag().name());
        pos.setCoarseValue(known.tag().name());
        pos.addToIndexes();
        token.setPos(pos);
      }
      if (token.getLemma() == null && !known.lemma().isEmpty()) {
        Lemma lemma = new Lemma(cas, token.getBegin(), token.getEnd());
        lemma.setValue(known.lemma());
        lemma.addToIndexes();
        token.setLemma(lemma);
      }
      if (present.isEmpty()) {
        token.addToIndexes();
      }
    }
  }

  private static String dkproName(Tag tag) {
    return tag == Tag.CCONJ || tag == Tag.SCONJ ? "CONJ" : tag.name();
  }
}
