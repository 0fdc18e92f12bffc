package org.framesense.neural;

import org.framesense.store.ModelFile;

/** A trained network, ready to run. Safe to share between threads. */
public final class OnnxNetwork {
  private final OnnxSession session;

  public OnnxNetwork(Network network, ModelFile weights) {
    OnnxGraph graph = new OnnxGraph(weights, network.runsBySentence());
    session = new OnnxSession(graph.finish(network.apply(graph)));
  }

  /** The output matrix, row by row. */
  public float[] run(Feed feed) {
    return session.run(feed).get(0);
  }
}
