package org.framesense.uima;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngine;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import de.tudarmstadt.ukp.dkpro.core.api.lexmorph.type.pos.POS;
import de.tudarmstadt.ukp.dkpro.core.api.ner.type.NamedEntity;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Sentence;
import de.tudarmstadt.ukp.dkpro.core.api.segmentation.type.Token;
import de.tudarmstadt.ukp.dkpro.core.api.semantics.type.SemArg;
import de.tudarmstadt.ukp.dkpro.core.api.semantics.type.SemArgLink;
import de.tudarmstadt.ukp.dkpro.core.api.semantics.type.SemPred;
import de.tudarmstadt.ukp.dkpro.core.api.semantics.type.WordSense;
import de.tudarmstadt.ukp.dkpro.core.api.syntax.type.dependency.Dependency;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_component.AnalysisComponent;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.FSArray;
import org.apache.uima.jcas.tcas.Annotation;
import org.framesense.Layer;
import org.framesense.neural.Encoder;
import org.framesense.type.Frame;
import org.framesense.type.FrameElement;
import org.framesense.type.Sense;
import org.framesense.type.WikipediaLink;
import org.framesense.wordnet.Synset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnginesTest {
  private static final String PENN =
      "The/DT farmer/NN has/VBZ sold/VBN his/PRP$ horses/NNS to/TO Microsoft/NNP ./.";
  private static final String UNIVERSAL =
      "The/DET farmer/NOUN has/AUX sold/VERB his/PRON horses/NOUN to/ADP Microsoft/PROPN ./PUNCT";

  /** A CAS as a host's segmenter and tagger leave it: without lemmas, coarse tags or metadata. */
  static JCas tagged(String sentence) throws UIMAException {
    JCas cas = JCasFactory.createText(sentence.replaceAll("/\\S+", ""));
    new Sentence(cas, 0, cas.getDocumentText().length()).addToIndexes();
    int begin = 0;
    for (String word : StringUtils.split(sentence)) {
      Token token = new Token(cas, begin, begin + word.indexOf('/'));
      token.setPos(new POS(cas, token.getBegin(), token.getEnd()));
      token.getPos().setPosValue(StringUtils.substringAfter(word, '/'));
      token.addToIndexes();
      begin = token.getEnd() + 1;
    }
    return cas;
  }

  static JCas run(Class<? extends AnalysisComponent> engine, JCas cas) throws UIMAException {
    createEngine(engine).process(cas);
    return cas;
  }

  static SemPred predicate(JCas cas, String frame, String target, String... rolesAndFillers) {
    String text = cas.getDocumentText();
    SemPred predicate =
        new SemPred(cas, text.indexOf(target), text.indexOf(target) + target.length());
    predicate.setCategory(frame);
    predicate.setArguments(new FSArray<>(cas, rolesAndFillers.length / 2));
    for (int i = 0; i < rolesAndFillers.length; i += 2) {
      SemArgLink link = new SemArgLink(cas);
      link.setRole(rolesAndFillers[i]);
      link.setTarget(
          new SemArg(
              cas,
              text.indexOf(rolesAndFillers[i + 1]),
              text.indexOf(rolesAndFillers[i + 1]) + rolesAndFillers[i + 1].length()));
      link.getTarget().addToIndexes();
      predicate.getArguments().set(i / 2, link);
    }
    predicate.addToIndexes();
    return predicate;
  }

  @ParameterizedTest
  @ValueSource(strings = {PENN, UNIVERSAL})
  void eachEngineWorksAloneAndAddsOnlyItsOwnLayer(String sentence) throws UIMAException {
    assertThat(run(SenseAnnotator.class, tagged(sentence)).select(Sense.class).map(Sense::getValue))
        .containsExactly(
            "farmer%1:18:00::", "sell%2:40:00::", "horse%1:05:00::", "organization%1:14:00::");
    JCas linked = run(WikipediaLinker.class, tagged(sentence));
    assertThat(linked.select(WikipediaLink.class).map(WikipediaLink::getTitle))
        .contains("Horse", "Microsoft");
    assertThat(linked.select(Sense.class).asList()).isEmpty();
    assertThat(
            run(FrameAnnotator.class, tagged(sentence)).select(Frame.class).map(Frame::getCategory))
        .contains("Commerce_sell")
        .doesNotContain("Possession");
    JCas parsed = tagged(sentence);
    predicate(
        parsed, "Commerce_sell", "sold", "Seller", "The farmer", "No_such_role", "his horses");
    assertThat(
            run(PreferenceScorer.class, parsed)
                .select(SemArg.class)
                .map(FrameElement.class::cast)
                .map(
                    element ->
                        element.getHead()
                            + " "
                            + (element.getFit() > 0.5)
                            + " "
                            + Float.isNaN(element.getFit())))
        .containsExactly("farmer true false", "horses false true");
  }

  @Test
  void enginesListedOneByOneShareOnePassOfTheEncoderAndAddNothingTheSecondTime()
      throws UIMAException {
    JCas cas = JCasFactory.createText("The farmer sold a horse. Rain fell on Paris.");
    long before = Encoder.shared().sentencesEncoded();
    List<Long> sizes = new ArrayList<>();
    for (int pass = 0; pass < 2; pass++) {
      run(Preprocessor.class, cas);
      for (Layer layer : Layer.values()) {
        run(layer.engine(), cas);
      }
      sizes.add(cas.select(Annotation.class).count());
    }
    assertThat(Encoder.shared().sentencesEncoded() - before).isEqualTo(2);
    assertThat(sizes.get(1)).isEqualTo(sizes.get(0)).isGreaterThan(40);
  }

  @Test
  void usesTheHostsSensesNamesAndDependencies() throws UIMAException {
    JCas cas = tagged("Paris/NNP sold/VBD the/DT bank/NN building/NN");
    NamedEntity name = new NamedEntity(cas, 0, 5);
    name.setValue("PER");
    name.addToIndexes();
    assertThat(
            Synset.of(run(SenseAnnotator.class, cas).select(Sense.class).get(0).getSynset())
                .lexicographerFile())
        .isIn(3, 18);

    JCas parsed = tagged("Paris/NNP sold/VBD the/DT bank/NN building/NN");
    WordSense sense = new WordSense(parsed, 15, 19);
    sense.setValue("bank%1:17:01::");
    sense.addToIndexes();
    for (int[] arc : new int[][] {{1, 3}, {3, 2}, {3, 4}}) {
      Dependency dependency = new Dependency(parsed);
      dependency.setGovernor(parsed.select(Token.class).get(arc[0]));
      dependency.setDependent(parsed.select(Token.class).get(arc[1]));
      dependency.addToIndexes();
    }
    predicate(parsed, "Commerce_sell", "sold", "Goods", "the bank building");
    FrameElement goods =
        run(PreferenceScorer.class, run(SenseAnnotator.class, parsed))
            .select(FrameElement.class)
            .single();
    assertThat(goods.getHead() + " " + goods.getSynset()).isEqualTo("bank 09213565-n");
  }

  @Test
  void fillsInTheFrameOfATargetThatTheHostMarked() throws UIMAException {
    JCas cas = tagged(PENN);
    predicate(cas, null, "sold");
    assertThat(run(FrameAnnotator.class, cas).select(SemPred.class).map(SemPred::getCategory))
        .containsExactly("Commerce_sell");
  }

  @Test
  void namesTheMissingEngineAndRefusesOtherLanguages() {
    assertThatThrownBy(() -> run(SenseAnnotator.class, JCasFactory.createText("No tokens.")))
        .rootCause()
        .hasMessageContaining("add Preprocessor");
    assertThatThrownBy(() -> run(Preprocessor.class, JCasFactory.createText("Es regnet.", "de")))
        .rootCause()
        .hasMessageContaining("no model for the language \"de\"");
  }
}
