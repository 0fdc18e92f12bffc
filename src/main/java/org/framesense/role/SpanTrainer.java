package org.framesense.role;

import ai.djl.ndarray.NDArray;
import ai.djl.nn.Activation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.framesense.framenet.FrameInventory;
import org.framesense.framenet.FrameNetCorpus;
import org.framesense.framenet.FrameRelation;
import org.framesense.framenet.FrameRole;
import org.framesense.neural.Bags;
import org.framesense.neural.DjlOps;
import org.framesense.neural.Encodings;
import org.framesense.neural.Feed;
import org.framesense.neural.Trainer;
import org.framesense.preference.RoleFamilies;
import org.framesense.store.ModelWriter;
import org.framesense.store.Workbench;
import org.framesense.text.Range;
import org.framesense.text.RoleLabel;
import org.framesense.text.Sentence;

/** Trains the {@link RoleNetwork} on tagged sentences with gold frames and roles. */
public final class SpanTrainer {
  private static final int CELLS_PER_BATCH = 1200;
  private static final float PART_DROPOUT = 0.15f;
  private static final String TRAINING_ONLY = "parts.";

  private record Item(Sentence sentence, boolean isExample) {}

  private final FrameInventory inventory;
  private final Encodings encodings;
  private final Bags frames;
  private final Bags roles;

  public SpanTrainer(FrameInventory inventory, FrameNetCorpus corpus, Encodings encodings) {
    this.inventory = inventory;
    this.encodings = encodings;
    List<FrameRelation> relations = corpus.relations();
    RoleFamilies families = new RoleFamilies(corpus.frames(), relations);
    frames =
        Bags.of(
            TRAINING_ONLY + "frames",
            inventory.frames(),
            frame ->
                Stream.concat(
                    Stream.of(frame),
                    relations.stream()
                        .filter(
                            relation ->
                                relation.child().equals(frame)
                                    && relation.type().equals("Inheritance"))
                        .map(FrameRelation::parent)
                        .limit(2)));
    roles = Bags.of(TRAINING_ONLY + "roles", inventory.allRoles(), families::parts);
  }

  /**
   * Trains, and writes the network. Each epoch has all of the full text and the next of the example
   * sentences, of which the last epochs have fewer, since running text is what users bring.
   */
  public void train(
      Workbench bench,
      List<Sentence> fullText,
      List<Sentence> examples,
      int epochs,
      int examplesPerEpoch,
      ModelWriter out) {
    Random random = new Random(bench.seed());
    try (Trainer trainer = new Trainer(bench.seed(), 0.002f, 0.1f)) {
      Queue<Sentence> waiting = new ArrayDeque<>();
      for (int epoch = 0; epoch < epochs; epoch++) {
        List<Item> items =
            new ArrayList<>(fullText.stream().map(sentence -> new Item(sentence, false)).toList());
        int wanted =
            Math.min(
                examples.size(),
                (int) (examplesPerEpoch * Math.min(1, 2.5 * (epochs - epoch - 0.5) / epochs)));
        if (waiting.size() < wanted) {
          waiting.addAll(trainer.shuffled(examples));
        }
        IntStream.range(0, wanted).forEach(unused -> items.add(new Item(waiting.remove(), true)));
        double loss =
            trainer.epoch(
                epoch,
                epochs,
                trainer.shuffled(batches(trainer.shuffled(items))),
                batch -> feed(batch, random),
                this::loss);
        bench.progress("epoch %d of %d: loss %.3f", epoch + 1, epochs, loss);
      }
      trainer.write(out, name -> !name.startsWith(TRAINING_ONLY));
      frames.write(trainer, RoleNetwork.TARGET_WIDTH, out, RoleNetwork.FRAMES);
      roles.write(trainer, RoleNetwork.ROLE_WIDTH, out, RoleNetwork.ROLES);
    }
  }

  /** Sentences of one length need no padding, which an LSTM would read. */
  private List<List<Item>> batches(List<Item> items) {
    List<List<Item>> batches = new ArrayList<>();
    Map<Integer, List<Item>> open = new TreeMap<>();
    for (Item item : items) {
      int length = item.sentence().size();
      if (length <= SpanScorer.LONGEST
          && item.sentence().frames().stream()
              .anyMatch(label -> inventory.rolesOf(label.frame()).length > 0)) {
        List<Item> batch = open.computeIfAbsent(length, unused -> new ArrayList<>());
        batch.add(item);
        if (batch.stream().mapToInt(one -> length * one.sentence().frames().size()).sum()
            >= Math.max(CELLS_PER_BATCH, 32 * length)) {
          batches.add(batch);
          open.remove(length);
        }
      }
    }
    batches.addAll(open.values());
    return batches;
  }

  private Feed feed(List<Item> items, Random random) {
    RoleBatch batch = new RoleBatch(items.stream().map(Item::sentence).toList(), inventory);
    int slots = batch.mostRoles();
    int cells = batch.targets().size() * slots;
    float[][] starts = new float[cells][batch.length()];
    float[][] ends = new float[cells][batch.length()];
    float[][] used = new float[batch.targets().size()][slots];
    for (int i = 0; i < used.length; i++) {
      RoleBatch.Target target = batch.targets().get(i);
      Arrays.fill(used[i], 0, target.roles().length, 1);
      // Of a role in several pieces, the network learns one at a time.
      List<RoleLabel> labels = new ArrayList<>(target.label().roles());
      Collections.shuffle(labels, random);
      Set<Integer> filled = new HashSet<>();
      for (RoleLabel label : labels) {
        int slot =
            ArrayUtils.indexOf(
                target.roles(),
                inventory.number(new FrameRole(target.label().frame(), label.role())));
        Range range = batch.sentence(target).range(label.span());
        if (slot >= 0 && range.size() > 0 && filled.add(slot)) {
          starts[i * slots + slot][range.from()] = 1;
          ends[i * slots + slot][range.last()] = 1;
        }
      }
    }
    float[][] ordered = new float[batch.length()][batch.length()];
    IntStream.range(0, batch.length())
        .forEach(first -> Arrays.fill(ordered[first], 0, first, -1e4f));
    Feed feed =
        batch.feed(
            items.stream().map(item -> encodings.encode(item.sentence().words())).toList(),
            i -> items.get(i).isExample());
    frames.feed(feed, batch.targets().stream().mapToInt(RoleBatch.Target::frame));
    return roles
        .feed(feed, IntStream.range(0, cells).map(cell -> batch.role(cell / slots, cell % slots)))
        .matrix("rightStarts", List.of(starts))
        .matrix("rightEnds", List.of(ends))
        .matrix("used", List.of(used))
        .matrix("ordered", List.of(ordered));
  }

  /** Minus the log of each role's probability of its right span, or of none. */
  private NDArray loss(DjlOps ops) {
    NDArray used = ops.input("used");
    List<NDArray> scores =
        new RoleNetwork()
            .scores(
                ops,
                frames.vectors(ops, RoleNetwork.TARGET_WIDTH, PART_DROPOUT),
                roles
                    .vectors(ops, RoleNetwork.ROLE_WIDTH, PART_DROPOUT)
                    .reshape(used.size(0), used.size(1), -1));
    NDArray starts = scores.get(0);
    NDArray ends = scores.get(1);
    NDArray phrases = scores.get(2);
    NDArray rightStarts = ops.input("rightStarts").reshape(starts.getShape());
    NDArray rightEnds = ops.input("rightEnds").reshape(starts.getShape());
    int[] words = {2};
    NDArray right =
        starts
            .mul(rightStarts)
            .add(rightStarts.matMul(phrases).add(ends).mul(rightEnds))
            .sum(words, true);
    NDArray possible = phrases.add(ops.input("ordered"));
    NDArray startShift = starts.stopGradient().max(words, true);
    NDArray endShift = ends.stopGradient().max(words, true);
    NDArray phraseShift = possible.stopGradient().max(words, true).max(new int[] {1}, true);
    NDArray logSum =
        starts
            .sub(startShift)
            .exp()
            .matMul(possible.sub(phraseShift).exp())
            .mul(ends.sub(endShift).exp())
            .sum(words, true)
            .add(1e-25f)
            .log()
            .add(startShift)
            .add(endShift)
            .add(phraseShift);
    return ops.scale(
        Activation.softPlus(logSum).sub(right).reshape(used.getShape()).mul(used).sum(), 1f / 50);
  }
}
