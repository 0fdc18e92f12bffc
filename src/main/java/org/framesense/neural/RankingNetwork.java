package org.framesense.neural;

/**
 * Scores an answer by the product of its vector with the mention's, and by its features.
 *
 * @param hidden the width of the layer that reads the mention
 * @param width the width of the vectors
 */
public record RankingNetwork(int hidden, int width, float dropout) implements Network {
  static final String TABLE = "vectors";
  private static final int FEATURE_WIDTH = 48;

  /** With the answers' vectors from the stored table. */
  @Override
  public <T> T apply(Ops<T> ops) {
    return scores(ops, ops.embed(TABLE, ops.indices("rows"), 0, width));
  }

  <T> T scores(Ops<T> ops, T vectors) {
    T mentions = ops.dropout(ops.standardise("mention", ops.input("mentions")), dropout);
    T read = ops.dropout(ops.relu(ops.dense("hidden", mentions, hidden)), dropout);
    T match =
        ops.rowSums(
            ops.multiply(
                ops.gather(ops.dense("query", read, width), ops.indices("owners")), vectors));
    T features = ops.relu(ops.dense("prior.hidden", ops.input("features"), FEATURE_WIDTH));
    return ops.add(match, ops.dense("prior", features, 1));
  }
}
