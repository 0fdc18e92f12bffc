package org.framesense.neural;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.framesense.store.ModelFile;

/**
 * Chooses one of some candidates, or none, from their features alone. With a single candidate it is
 * a binary classifier. A model file can hold several, under different names.
 */
public final class Chooser {
  /** The hidden layer's width matters in training only; stored weights bring their own. */
  record Definition(String name, int hidden, float dropout) implements Network {
    @Override
    public boolean runsBySentence() {
      return false;
    }

    @Override
    public <T> T apply(Ops<T> ops) {
      T features = ops.standardise(name + ".features", ops.input("features"));
      T read = ops.dropout(ops.relu(ops.dense(name + ".hidden", features, hidden)), dropout);
      // The row of "none" is masked, so that it scores 0.
      return ops.multiply(
          ops.dense(name + ".score", ops.concat(List.of(features, read)), 1),
          ops.input("isCandidate"));
    }
  }

  private final OnnxNetwork network;

  public Chooser(String name, ModelFile model) {
    network = new OnnxNetwork(new Definition(name, 0, 0), model);
  }

  /** For each list, the probabilities of its candidates and, last, of none. No list is empty. */
  public List<float[]> choose(List<List<float[]>> lists) {
    return lists.isEmpty()
        ? List.of()
        : Vectors.softmaxes(
            network.run(feed(lists)), lists.stream().mapToInt(list -> list.size() + 1));
  }

  /** The probability of each candidate against none. */
  public double[] accept(List<float[]> candidates) {
    return choose(candidates.stream().map(List::of).toList()).stream()
        .mapToDouble(probabilities -> probabilities[0])
        .toArray();
  }

  static Feed feed(List<List<float[]>> lists) {
    List<float[]> features = new ArrayList<>();
    List<float[]> isCandidate = new ArrayList<>();
    for (List<float[]> list : lists) {
      features.addAll(list);
      features.add(list.get(0));
      isCandidate.addAll(Collections.nCopies(list.size(), new float[] {1}));
      isCandidate.add(new float[] {0});
    }
    return new Feed().matrix("features", features).matrix("isCandidate", isCandidate);
  }
}
