package org.framesense.uima;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.apache.uima.UimaContext;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.framesense.link.KnownNames;
import org.framesense.neural.Encoding;
import org.framesense.neural.Encodings;
import org.framesense.sense.SenseTagger;
import org.framesense.store.InputException;
import org.framesense.store.Threads;
import org.framesense.text.Languages;
import org.framesense.text.Sentence;
import org.framesense.text.Tag;
import org.framesense.text.TagConventions;
import org.framesense.text.Token;
import org.framesense.text.Tokenizer;
import org.jspecify.annotations.Nullable;

/** What the engines share: their parameters, the checks of their input, and their threads. */
public abstract class FramesenseAnnotator extends JCasAnnotator_ImplBase {
  /** Use this language instead of the document's. A document without one counts as English. */
  public static final String PARAM_LANGUAGE = ComponentParameters.PARAM_LANGUAGE;

  @ConfigurationParameter(
      name = PARAM_LANGUAGE,
      mandatory = false,
      description =
          "Use this language instead of the document's. A document without one counts as English.")
  private @Nullable String language;

  /** Load the model from here: a path, or a location with file: or classpath:. */
  public static final String PARAM_MODEL_LOCATION = ComponentParameters.PARAM_MODEL_LOCATION;

  @ConfigurationParameter(
      name = PARAM_MODEL_LOCATION,
      mandatory = false,
      description = "Load the model from here: a path, or a location with file: or classpath:.")
  protected @Nullable String modelLocation;

  /** How many threads work on the sentences of one document. The result is the same for any. */
  public static final String PARAM_THREADS = "threads";

  @ConfigurationParameter(
      name = PARAM_THREADS,
      defaultValue = "1",
      description =
          "How many threads work on the sentences of one document. The result is the same for any.")
  private int threads;

  /** Pass over a document that is not English instead of failing. */
  public static final String PARAM_SKIP_OTHER_LANGUAGES = "skipOtherLanguages";

  @ConfigurationParameter(
      name = PARAM_SKIP_OTHER_LANGUAGES,
      defaultValue = "false",
      description = "Pass over a document that is not English instead of failing.")
  private boolean skipOtherLanguages;

  /** Our own splitter stays far below this; only a sentence that was given can pass it. */
  private static final int MAX_SENTENCE_TOKENS = 5000;

  /** Loads the engine's model, so that a wrong location is reported before any document is read. */
  protected abstract void load();

  protected abstract void annotate(JCas cas);

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    try {
      load();
    } catch (InputException e) {
      throw new ResourceInitializationException(e);
    }
  }

  @Override
  public void process(JCas cas) throws AnalysisEngineProcessException {
    try {
      if (takes(cas)) {
        annotate(cas);
      }
    } catch (InputException e) {
      throw new AnalysisEngineProcessException(e);
    }
  }

  protected boolean takes(JCas cas) {
    return !StringUtils.isBlank(cas.getDocumentText())
        && (!skipOtherLanguages || language(cas).equals("en"));
  }

  /** The two-letter code of the document's language. */
  protected final String language(JCas cas) {
    return language == null ? CasDocuments.language(cas) : Languages.code(language);
  }

  protected final void requireUsualLength(JCas cas, Sentence sentence) {
    if (sentence.size() > MAX_SENTENCE_TOKENS) {
      throw fault(
          cas,
          "takes sentences of up to "
              + MAX_SENTENCE_TOKENS
              + " tokens, and one has "
              + sentence.size()
              + "; split it, or read the file as running text");
    }
  }

  protected final void requireEnglish(JCas cas) {
    if (!language(cas).equals("en")) {
      throw fault(cas, "has no model for the language \"" + language(cas) + "\"");
    }
  }

  /** The sentences with their labels, and with tags and lemmas as the English models expect. */
  protected final List<Sentence> englishSentences(JCas cas) {
    requireEnglish(cas);
    return map(taggedSentences(cas), TagConventions::apply);
  }

  /** The same, or none if no sentence has a frame. */
  protected final List<Sentence> framedSentences(JCas cas) {
    List<Sentence> sentences = englishSentences(cas);
    return sentences.stream().allMatch(sentence -> sentence.frames().isEmpty())
        ? List.of()
        : sentences.stream().map(Sentence::withImpliedUnits).toList();
  }

  protected final List<Sentence> taggedSentences(JCas cas) {
    List<Sentence> sentences = CasLabels.read(cas, CasTokens.read(cas));
    sentences.forEach(sentence -> requireUsualLength(cas, sentence));
    List<Token> tokens =
        sentences.stream().flatMap(sentence -> sentence.tokens().stream()).toList();
    String text = cas.getDocumentText();
    if (tokens.isEmpty() && !Tokenizer.words(text).isEmpty()) {
      throw fault(
          cas,
          "needs sentences and tokens: add Preprocessor, or a DKPro segmenter and tagger, before it");
    }
    if (!tokens.isEmpty() && tokens.stream().allMatch(token -> token.tag() == Tag.NONE)) {
      throw fault(cas, "needs parts of speech: add Preprocessor, or a DKPro tagger, before it");
    }
    return sentences;
  }

  /**
   * The sentences with the CAS's senses if it has any, else with senses that are not written to it.
   */
  protected final List<Sentence> withSenses(JCas cas, List<Sentence> sentences) {
    if (sentences.stream().anyMatch(sentence -> !sentence.senses().isEmpty())) {
      return sentences;
    }
    return mapEncoded(
        cas,
        sentences,
        (sentence, encoding) -> KnownNames.withSenses(sentence, encoding, SenseTagger.load(null)));
  }

  protected final <R> List<R> mapEncoded(
      JCas cas, List<Sentence> sentences, BiFunction<Sentence, Encoding, R> work) {
    Encodings encodings = CasEncodings.of(cas);
    return map(sentences, sentence -> work.apply(sentence, encodings.encode(sentence.words())));
  }

  protected final <R> List<R> map(List<Sentence> sentences, Function<Sentence, R> work) {
    return threads().map(sentences, work);
  }

  protected final Threads threads() {
    return new Threads(threads);
  }

  protected final InputException fault(JCas cas, String reason) {
    return new InputException(CasDocuments.id(cas), getClass().getSimpleName() + " " + reason);
  }
}
