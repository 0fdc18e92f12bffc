package org.framesense.role;

import java.util.List;
import java.util.function.BiFunction;
import org.framesense.neural.Network;
import org.framesense.neural.Ops;

/**
 * Reads a sentence once, then once more from the standpoint of each target. A span's score for a
 * role is the sum of three: of its first word, of its last word, and of the two as a phrase.
 */
final class RoleNetwork implements Network {
  static final String FRAMES = "frameVectors";
  static final String ROLES = "roleVectors";
  static final int TARGET_WIDTH = 128;
  static final int ROLE_WIDTH = 96;
  private static final int WORD_WIDTH = 256;
  private static final int SENTENCE_STATE = 128;
  private static final int TARGET_STATE = 96;
  private static final int PHRASE_WIDTH = 24;
  private static final float DROPOUT = 0.2f;

  /**
   * For each target a matrix with a column for each word: the weights of the roles' starts, of
   * their ends, and of phrases.
   */
  @Override
  public <T> T apply(Ops<T> ops) {
    return ops.exp(
        ops.concat(
            scores(
                ops,
                ops.embed(FRAMES, ops.indices("frames"), 0, TARGET_WIDTH),
                ops.embed(ROLES, ops.indices("roles"), 0, ROLE_WIDTH))));
  }

  <T> List<T> scores(Ops<T> ops, T frames, T roles) {
    T states =
        ops.dense(
            "states",
            ops.dropout(ops.standardise("word", ops.input("words")), DROPOUT),
            WORD_WIDTH);
    T words = ops.add(states, ops.dense("shapes", ops.input("wordShapes"), WORD_WIDTH));
    T context =
        ops.biLstm(
            "sentence",
            ops.gather(ops.dropout(words, DROPOUT), ops.indices("sentenceSteps")),
            SENTENCE_STATE);
    T read = ops.dropout(ops.add(words, context), DROPOUT);
    T targets =
        ops.add(
            frames,
            ops.dense("target", ops.gather(read, ops.indices("targetWords")), TARGET_WIDTH));
    T seen =
        ops.add(
            ops.gather(ops.dense("seen", read, TARGET_WIDTH), ops.indices("wordOfCell")),
            ops.gather(targets, ops.indices("targetOfCell")));
    T cells = ops.relu(ops.add(seen, ops.dense("places", ops.input("places"), TARGET_WIDTH)));
    T first =
        ops.dropout(
            ops.biLstm("cells", ops.gather(cells, ops.indices("targetSteps")), TARGET_STATE),
            DROPOUT);
    T both = ops.concat(List.of(first, cells));
    BiFunction<String, Integer, T> byTarget =
        (name, width) -> ops.gather(ops.dense(name, both, width), ops.indices("cellsByTarget"));
    return List.of(
        ops.products(roles, byTarget.apply("starts", ROLE_WIDTH)),
        ops.products(roles, byTarget.apply("ends", ROLE_WIDTH)),
        ops.products(
            byTarget.apply("opens", PHRASE_WIDTH), byTarget.apply("closes", PHRASE_WIDTH)));
  }
}
