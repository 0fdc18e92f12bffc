package org.framesense.neural;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.framesense.store.InputException;
import org.framesense.store.Memo;
import org.framesense.store.ModelFile;

/**
 * The frozen MiniLM encoder. It takes one sentence per call, because its quantisation shares a
 * scale across a batch and a result must not depend on the neighbouring sentences.
 */
public final class Encoder implements Encodings {
  /** Recorded in the card of every model that was trained on these states. */
  public static final String ID = "all-minilm-l6-v2-q, layers 2, 4 and 6";

  /** The word pieces of one pass: as many as the encoder was tuned on, less its two markers. */
  private static final int WINDOW = 126;

  /** The context on each side of a window's own pieces, when a sentence needs several. */
  private static final int MARGIN = 20;

  private static final class Shared {
    static final Encoder INSTANCE = new Encoder();
  }

  private final Memo<String, int[]> piecesOfWord;
  private final OnnxSession session;
  private final AtomicLong sentencesEncoded = new AtomicLong();

  private Encoder() {
    try {
      piecesOfWord =
          new Memo<>(
              new WordPiece(ModelFile.resource("all-minilm-l6-v2-q-tokenizer.json"))::pieces);
      session = new OnnxSession(EncoderGraph.from(ModelFile.mapped("all-minilm-l6-v2-q.onnx")));
    } catch (IOException e) {
      throw new InputException("the encoder on the class path", e);
    }
  }

  public static Encoder shared() {
    return Shared.INSTANCE;
  }

  /** Refuses a model whose network was trained on other states. */
  public static void check(ModelFile model) {
    String trainedOn = model.card().get("encoder").orElse("none");
    if (!trainedOn.equals(ID)) {
      throw new InputException(model.location(), "was trained on another encoder: " + trainedOn);
    }
  }

  /** How long this JVM has spent inside the encoder and all other networks. */
  public static long nanosInNetworks() {
    return OnnxSession.NANOS_RUNNING.sum();
  }

  /** How many sentences this JVM has encoded. */
  public long sentencesEncoded() {
    return sentencesEncoded.get();
  }

  @Override
  public Encoding encode(List<String> words) {
    sentencesEncoded.incrementAndGet();
    List<int[]> split = words.stream().map(piecesOfWord::of).toList();
    int[] pieces = split.stream().flatMapToInt(Arrays::stream).toArray();
    int[] owners =
        IntStream.range(0, split.size())
            .flatMap(word -> Arrays.stream(split.get(word)).map(unused -> word))
            .toArray();
    float[][] rows = new float[words.size() + 1][Encoding.WIDTH];
    float[] sentence = rows[words.size()];
    float[] piece = new float[Encoding.WIDTH];
    for (int done = 0; done < pieces.length; ) {
      int from = Math.max(0, Math.min(done - MARGIN, pieces.length - WINDOW));
      int to = Math.min(pieces.length, from + WINDOW);
      int kept = to == pieces.length ? to : to - MARGIN;
      List<float[]> layers = run(pieces, from, to);
      for (; done < kept; done++) {
        for (int layer = 0; layer < Encoding.LAYERS; layer++) {
          System.arraycopy(
              layers.get(layer),
              (done - from + 1) * Encoding.LAYER_WIDTH,
              piece,
              layer * Encoding.LAYER_WIDTH,
              Encoding.LAYER_WIDTH);
        }
        Vectors.addScaled(rows[owners[done]], piece, 1f / split.get(owners[done]).length);
        Vectors.addScaled(sentence, piece, 1f / pieces.length);
      }
    }
    return Encoding.of(rows);
  }

  private List<float[]> run(int[] pieces, int from, int to) {
    int length = to - from + 2;
    long[] ids = new long[length];
    Arrays.setAll(
        ids,
        i -> i == 0 ? WordPiece.START : i == length - 1 ? WordPiece.END : pieces[from + i - 1]);
    return session.run(
        new Feed()
            .longs("pieces", ids, 1, length)
            .grid("positions", 1, length, (row, position) -> position));
  }
}
