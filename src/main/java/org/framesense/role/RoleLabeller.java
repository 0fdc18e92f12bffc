package org.framesense.role;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PrimitiveIterator;
import org.framesense.framenet.FrameInventory;
import org.framesense.neural.Chooser;
import org.framesense.neural.Encoding;
import org.framesense.neural.Vectors;
import org.framesense.store.ModelFile;
import org.framesense.store.Models;
import org.framesense.text.FrameLabel;
import org.framesense.text.Sentence;
import org.jspecify.annotations.Nullable;

/**
 * Finds the roles of frames. A network proposes spans, and a second stage weighs each against its
 * rivals and against the role's selectional preferences.
 */
public final class RoleLabeller {
  public static final String NAME = FrameInventory.MODEL;

  /** The second stage; the model also has one without the preferences, to measure what they add. */
  enum Stage {
    WITH_FIT,
    WITHOUT_FIT;

    float[] features(LabelEvidence evidence, SpanScores.Candidate candidate) {
      float[] network = evidence.ofNetwork(candidate.role(), candidate.range());
      return this == WITH_FIT
          ? Vectors.concat(network, evidence.ofFit(candidate.role(), candidate.range()))
          : network;
    }

    String threshold() {
      return name() + ".threshold";
    }
  }

  private final SpanScorer scorer;
  private final Stage stage;
  private final Chooser chooser;
  private final double threshold;

  RoleLabeller(SpanScorer scorer, Stage stage, Chooser chooser, double threshold) {
    this.scorer = scorer;
    this.stage = stage;
    this.chooser = chooser;
    this.threshold = threshold;
  }

  RoleLabeller(ModelFile model, Stage stage) {
    this(
        new SpanScorer(model),
        stage,
        new Chooser(stage.name(), model),
        model.floats(stage.threshold()).get(0));
  }

  /** The model at the location, or the shipped one. */
  public static RoleLabeller load(@Nullable String location) {
    return Models.load(
        NAME, location, RoleLabeller.class, model -> new RoleLabeller(model, Stage.WITH_FIT));
  }

  public SpanScorer scorer() {
    return scorer;
  }

  /** The sentence, which must have senses, with our roles on each frame that FrameNet has. */
  public Sentence label(Sentence sentence, Encoding encoding) {
    return label(sentence, scorer.evidence(sentence, encoding));
  }

  /** The same, from what {@link SpanScorer#evidence} gave for this sentence. */
  public Sentence label(Sentence sentence, Map<FrameLabel, LabelEvidence> evidence) {
    List<float[]> rows = new ArrayList<>();
    sentence.frames().stream()
        .map(evidence::get)
        .filter(Objects::nonNull)
        .forEach(
            one -> one.candidates().forEach(candidate -> rows.add(stage.features(one, candidate))));
    PrimitiveIterator.OfDouble probabilities = Arrays.stream(chooser.accept(rows)).iterator();
    List<FrameLabel> frames = new ArrayList<>();
    for (FrameLabel frame : sentence.frames()) {
      List<SpanScores.Candidate> weighed = new ArrayList<>();
      Optional.ofNullable(evidence.get(frame))
          .ifPresent(
              one ->
                  one.candidates()
                      .forEach(
                          candidate ->
                              weighed.add(
                                  new SpanScores.Candidate(
                                      candidate.role(),
                                      candidate.range(),
                                      probabilities.nextDouble()))));
      frames.add(
          RoleDecoder.labelled(
              sentence,
              frame,
              RoleDecoder.decode(weighed, threshold, scorer.inventory()),
              scorer.inventory()));
    }
    return sentence.withFrames(frames);
  }
}
