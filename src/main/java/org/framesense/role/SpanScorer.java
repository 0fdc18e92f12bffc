package org.framesense.role;

import static java.util.stream.Collectors.groupingBy;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.framesense.framenet.FrameInventory;
import org.framesense.neural.Encoder;
import org.framesense.neural.Encoding;
import org.framesense.neural.OnnxNetwork;
import org.framesense.store.ModelFile;
import org.framesense.text.FrameLabel;
import org.framesense.text.Range;
import org.framesense.text.Sentence;

/** Runs a trained {@link RoleNetwork}. Safe to share between threads. */
public final class SpanScorer {
  /**
   * Time grows with the square of a sentence's length, so a longer one is read around each target.
   */
  static final int LONGEST = 120;

  private final FrameInventory inventory;
  private final OnnxNetwork network;

  public SpanScorer(ModelFile model) {
    Encoder.check(model);
    inventory = new FrameInventory(model);
    network = new OnnxNetwork(new RoleNetwork(), model);
  }

  public FrameInventory inventory() {
    return inventory;
  }

  /** The evidence on those of the sentence's frames that FrameNet has, by the labels' identity. */
  @SuppressWarnings("IdentityHashMapUsage")
  public Map<FrameLabel, LabelEvidence> evidence(Sentence sentence, Encoding encoding) {
    Map<FrameLabel, LabelEvidence> evidence = new IdentityHashMap<>();

    sentence.frames().stream()
        .collect(groupingBy(label -> window(sentence, label)))
        .forEach(
            (window, labels) ->
                score(
                    sentence
                        .withTokens(sentence.tokens().subList(window.from(), window.to()))
                        .withFrames(labels),
                    encoding.slice(window.from(), window.to()),
                    window,
                    (label, scores) ->
                        evidence.put(
                            label, new LabelEvidence(sentence, label, scores, inventory))));
    return evidence;
  }

  /** Windows overlap by half, and a target has the one in whose middle half it lies. */
  private static Range window(Sentence sentence, FrameLabel label) {
    int wanted =
        (sentence.range(label.span()).from() - LONGEST / 4) / (LONGEST / 2) * (LONGEST / 2);
    int from = Math.max(0, Math.min(wanted, sentence.size() - LONGEST));
    return new Range(from, Math.min(sentence.size(), from + LONGEST));
  }

  private void score(
      Sentence sentence,
      Encoding encoding,
      Range window,
      BiConsumer<FrameLabel, SpanScores> scores) {
    RoleBatch batch = new RoleBatch(List.of(sentence), inventory);
    List<RoleBatch.Target> targets = batch.targets();
    if (!targets.isEmpty()) {
      float[] output =
          network.run(
              batch
                  .feed(List.of(encoding), unused -> false)
                  .indices("frames", targets.stream().mapToInt(RoleBatch.Target::frame))
                  .grid("roles", targets.size(), batch.mostRoles(), batch::role));
      for (int i = 0; i < targets.size(); i++) {
        scores.accept(
            targets.get(i).label(),
            new SpanScores(
                output,
                i * (2 * batch.mostRoles() + batch.length()),
                batch.mostRoles(),
                targets.get(i).roles(),
                window));
      }
    }
  }
}
