package org.framesense.preference;

import ai.djl.ndarray.NDArray;
import ai.djl.nn.Activation;
import java.util.List;
import java.util.stream.Stream;
import org.framesense.framenet.FrameRole;
import org.framesense.neural.Bags;
import org.framesense.neural.Feed;
import org.framesense.neural.Trainer;
import org.framesense.store.Counts;
import org.framesense.store.ModelWriter;
import org.framesense.store.Numbering;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;

/**
 * Learns the {@link FitVectors} by telling each true filler from the fillers of other roles. True
 * and false ones weigh the same for every role, which is what makes the scores comparable.
 */
final class FitTrainer {
  private static final int WIDTH = 48;
  private static final int EPOCHS = 6;
  private static final int BATCH = 512;
  private static final int LEAST_FILLERS = 4;

  private FitTrainer() {}

  static void train(
      List<Observation> observations,
      List<FrameRole> roles,
      RoleFamilies families,
      long seed,
      ModelWriter out) {
    Counts<Synset> held =
        Counts.of(
            observations.stream()
                .flatMap(observation -> observation.synset().ancestors().stream()));
    Numbering<Synset> synsets = new Numbering<>();
    int[] rows =
        WordNet.synsets()
            .filter(synset -> synset.pos() == Pos.NOUN)
            .mapToInt(
                synset ->
                    synsets.of(
                        synset.ancestors().stream()
                            .filter(
                                kin -> held.get(kin) >= LEAST_FILLERS || kin.hypernyms().isEmpty())
                            .findFirst()
                            .orElseThrow()))
            .toArray();
    Numbering<FrameRole> roleRows = new Numbering<>();
    roles.forEach(roleRows::of);
    Bags roleBags =
        Bags.of(
            "roles",
            roles,
            role -> Stream.concat(families.parts(role), Stream.of("frame " + role.frame())));
    Bags synsetBags =
        Bags.of(
            "synsets",
            synsets.keys(),
            synset ->
                Stream.concat(
                    Stream.of(synset.lexicographerFile()), synset.ancestors().stream().limit(14)));
    try (Trainer trainer = new Trainer(seed, 0.004f, 0.3f)) {
      for (int epoch = 0; epoch < EPOCHS; epoch++) {
        trainer.epoch(
            epoch,
            EPOCHS,
            trainer.batches(observations, BATCH),
            batch ->
                synsetBags.feed(
                    roleBags.feed(
                        new Feed(), batch.stream().mapToInt(one -> roleRows.of(one.role()))),
                    batch.stream().mapToInt(one -> rows[one.synset().index()])),
            ops -> loss(roleBags.vectors(ops, WIDTH, 0.25f), synsetBags.vectors(ops, WIDTH, 0.1f)));
      }
      roleBags.write(trainer, WIDTH, out, FitVectors.ROLES);
      synsetBags.write(trainer, WIDTH, out, FitVectors.SYNSETS);
    }
    out.ints(FitVectors.ROWS, rows);
  }

  /** The batch's fillers are a sample of all fillers, and so serve as each other's false ones. */
  private static NDArray loss(NDArray roles, NDArray fillers) {
    NDArray own = roles.mul(fillers).sum(new int[] {1});
    return Activation.softPlus(own.neg())
        .mean()
        .add(Activation.softPlus(roles.matMul(fillers.transpose())).mean());
  }
}
