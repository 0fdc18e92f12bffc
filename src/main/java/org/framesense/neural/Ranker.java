package org.framesense.neural;

import java.util.List;
import org.framesense.store.ModelFile;

/** Chooses among the answers to questions, with a network that {@link RankerTrainer} made. */
public final class Ranker {
  private final OnnxNetwork network;

  public Ranker(RankingNetwork definition, ModelFile model) {
    Encoder.check(model);
    network = new OnnxNetwork(definition, model);
  }

  /** For each question, the probabilities of its answers. */
  public List<float[]> rank(List<Question> questions) {
    return questions.isEmpty()
        ? List.of()
        : Question.probabilities(questions, network.run(Question.feed(questions, row -> row)));
  }
}
