package org.framesense.sense;

import java.util.List;
import java.util.stream.Stream;
import org.framesense.framenet.FrameNetCorpus;
import org.framesense.framenet.Split;
import org.framesense.neural.Encoder;
import org.framesense.neural.EncodingCache;
import org.framesense.store.DataFolders;
import org.framesense.store.Report;
import org.framesense.store.Source;
import org.framesense.store.TrainedModel;
import org.framesense.store.Workbench;
import org.framesense.text.Document;
import org.framesense.text.PosTagger;
import org.framesense.text.PosTaggerTrainer;
import org.framesense.text.Sentence;

/** The tagged sentences from which the part-of-speech tagger learns. */
public final class TaggedText {
  private TaggedText() {}

  public static TrainedModel train(Workbench bench) {
    SemCor semCor = SemCor.read(bench.data());
    try (EncodingCache encodings = EncodingCache.persistent(bench.data(), "semcor")) {
      return PosTaggerTrainer.train(
          bench,
          training(semCor, bench.data()),
          sentences(semCor.development().stream()),
          encodings,
          Source.SEMCOR,
          Source.FRAMENET,
          Source.WORDNET);
    }
  }

  public static Report evaluate(PosTagger tagger, Workbench bench) {
    SemCor semCor = SemCor.read(bench.data());
    return PosTaggerTrainer.evaluate(
        tagger,
        training(semCor, bench.data()),
        sentences(semCor.development().stream()),
        Encoder.shared());
  }

  /** FrameNet adds recent text. Its PropBank documents overlap the all-words test set. */
  private static List<Sentence> training(SemCor semCor, DataFolders data) {
    try (FrameNetCorpus frameNet = new FrameNetCorpus(data.require(Source.FRAMENET))) {
      return sentences(
          Stream.concat(
              semCor.training().stream().filter(text -> !SemCor.isVerbsOnly(text)),
              frameNet.fullText(
                  name ->
                      Split.of(name) == Split.TRAINING
                          && !Split.isReserved(name)
                          && !name.startsWith("PropBank"))));
    }
  }

  private static List<Sentence> sentences(Stream<Document> documents) {
    return documents
        .flatMap(document -> document.sentences().stream())
        .filter(sentence -> sentence.size() > 0)
        .toList();
  }
}
