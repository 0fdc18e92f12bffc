package org.framesense.role;

import org.framesense.frame.FrameEvaluator;
import org.framesense.framenet.FrameInventory;
import org.framesense.framenet.FrameNetCorpus;
import org.framesense.framenet.Split;
import org.framesense.neural.Encoder;
import org.framesense.neural.EncodingCache;
import org.framesense.neural.Encodings;
import org.framesense.store.ModelCard;
import org.framesense.store.ModelWriter;
import org.framesense.store.Source;
import org.framesense.store.TrainedModel;
import org.framesense.store.Workbench;

/** Trains the {@link RoleLabeller}: its network on the training text, then its second stage. */
public final class RoleTrainer {
  private static final int EPOCHS = 13;
  private static final int EXAMPLES_PER_EPOCH = 30_000;

  private RoleTrainer() {}

  public static TrainedModel train(Workbench bench) {
    try (FrameNetCorpus corpus = new FrameNetCorpus(bench.data().require(Source.FRAMENET));
        EncodingCache encodings = EncodingCache.persistent(bench.data(), "framenet")) {
      return addSecondStage(bench, network(bench, corpus, encodings), corpus, encodings);
    }
  }

  static TrainedModel network(Workbench bench, FrameNetCorpus corpus, Encodings encodings) {
    ModelCard card = bench.card(FrameInventory.MODEL).with("encoder", Encoder.ID).withSources(Source.FRAMENET, Source.OLD_FRAMENET);
    ModelWriter out = new ModelWriter();
    try (FrameNetCorpus older = new FrameNetCorpus(bench.data().require(Source.OLD_FRAMENET))) {
      FrameInventory.write(out, corpus.frames(), older.frames());
    }
    bench.progress("encoding FrameNet");
    new SpanTrainer(new FrameInventory(out.preview(card)), corpus, encodings).train(bench,
        FrameEvaluator.annotated(corpus.fullText(Split.TRAINING), encodings),
        FrameEvaluator.annotated(corpus.examples(), encodings), EPOCHS, EXAMPLES_PER_EPOCH, out);
    return new TrainedModel(out, card);
  }

  static TrainedModel addSecondStage(Workbench bench, TrainedModel model, FrameNetCorpus corpus, Encodings encodings) {
    return model;
  }
}
