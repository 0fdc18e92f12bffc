package org.framesense.role;
import org.framesense.neural.Encoder;
import org.framesense.neural.Encoding;
import org.framesense.framenet.FrameInventory;
import org.framesense.text.FrameLabel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.framesense.store.ModelFile;
import org.framesense.neural.OnnxNetwork;
import org.framesense.text.Sentence;


/** Runs a trained {@link RoleNetwork}. Safe to share between threads. */
public final class SpanScorer {
  /** Time grows with the square of a sentence's length, so a longer one is read around each target. */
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

  /** The scores of those of the sentence's frames that FrameNet has. */
  public Map<FrameLabel, SpanScores> score(Sentence sentence, Encoding encoding) {
    RoleBatch batch = new RoleBatch(List.of(sentence), inventory);
    List<RoleBatch.Target> targets = batch.targets();
    Map<FrameLabel, SpanScores> scores = new HashMap<>();
    if (!targets.isEmpty()) {
      float[] output = network.run(batch.feed(List.of(encoding), unused -> false).indices("frames", targets.stream().mapToInt(RoleBatch.Target::frame))
          .grid("roles", targets.size(), batch.mostRoles(), batch::role));
      for (int i = 0; i < targets.size(); i++) {
        scores.put(targets.get(i).label(), new SpanScores(output, i * (2 * batch.mostRoles() + batch.length()), batch.mostRoles(), targets.get(i).roles(), batch.length()));
      }
    }
    return scores;
  }
}
