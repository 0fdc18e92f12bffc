package org.framesense.uima;

import java.util.List;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.framesense.neural.Encodings;
import org.framesense.text.PosTagger;
import org.framesense.text.Sentence;
import org.framesense.text.SentenceSplitter;
import org.framesense.text.Tag;
import org.framesense.text.Token;
import org.framesense.text.Tokenizer;

/** Adds whichever of sentences, tokens, Universal tags and lemmas an English document lacks. */
@ResourceMetaData(
    name = "Framesense Preprocessor",
    description =
        "Adds whichever of sentences, tokens, Universal tags and lemmas an English document lacks.")
@LanguageCapability("en")
@TypeCapability(outputs = {TypeNames.SENTENCE, TypeNames.TOKEN, TypeNames.POS, TypeNames.LEMMA})
public class Preprocessor extends FramesenseAnnotator {
  @Override
  protected void load() {
    PosTagger.load(modelLocation);
  }

  @Override
  protected void annotate(JCas cas) {
    List<Sentence> sentences = CasTokens.read(cas);
    if (!sentences.isEmpty()
        && !language(cas).equals("en")
        && sentences.stream().anyMatch(sentence -> sentence.tag(0) != Tag.NONE)) {
      return;
    }
    if (!language(cas).equals("en")) {
      throw fault(
          cas,
          "has no model for the language \""
              + language(cas)
              + "\"; Italian needs lemmas and tags, as in CoNLL-U, and if the text is English, set the language to en");
    }
    String text = cas.getDocumentText();
    if (sentences.isEmpty()) {
      List<Token> given = CasTokens.allTokens(cas);
      sentences =
          given.isEmpty() ? SentenceSplitter.split(text) : SentenceSplitter.split(text, given);
      sentences.forEach(sentence -> CasTokens.addSentence(cas, sentence.span()));
    }
    Encodings encodings = CasEncodings.of(cas);
    PosTagger tagger = PosTagger.load(modelLocation);
    List<Sentence> tokenised =
        map(
            sentences,
            sentence ->
                sentence.size() > 0
                    ? sentence
                    : sentence.withTokens(Tokenizer.tokenize(text, sentence.span())));
    tokenised.forEach(sentence -> requireUsualLength(cas, sentence));
    map(tokenised, sentence -> tagger.tag(sentence, encodings))
        .forEach(sentence -> CasTokens.complete(cas, sentence));
  }
}
