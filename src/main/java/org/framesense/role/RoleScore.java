package org.framesense.role;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.framesense.framenet.FrameInventory;
import org.framesense.framenet.FrameRole;
import org.framesense.store.Tally;
import org.framesense.text.FrameLabel;
import org.framesense.text.RoleLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;

/**
 * Scores role labels against gold ones, by exact spans. Sentences are matched by their letters and
 * spans by the characters before them, so that the two sides may be tokenised differently.
 * Sentences without gold frames are skipped.
 */
public final class RoleScore {
  /** A role label, or with an empty role, a frame. */
  private record Key(
      String sentence, Span target, String frame, Span span, String role, double weight) {}

  private final FrameInventory inventory;
  private final Set<String> annotated = new HashSet<>();
  private final Set<Key> gold = new HashSet<>();

  public RoleScore(List<Sentence> sentences, FrameInventory inventory) {
    this.inventory = inventory;
    sentences.stream()
        .filter(sentence -> !sentence.frames().isEmpty())
        .forEach(
            sentence -> {
              annotated.add(sentence.letters());
              gold.addAll(keys(sentence.withImpliedUnits()));
            });
  }

  /** Each role counts 1. Verdicts are applied first. */
  public Tally roles(List<Sentence> system) {
    return tally(system, key -> key.role().isEmpty() ? 0 : 1);
  }

  /** As SemEval-2007 weighs them: a frame 1, a core role 1, any other role a half. */
  public Tally weighted(List<Sentence> system, boolean withFrames) {
    return tally(system, key -> key.role().isEmpty() && !withFrames ? 0 : key.weight());
  }

  public boolean isRight(Sentence sentence, FrameLabel frame, RoleLabel role) {
    return gold.containsAll(keys(sentence.withFrames(List.of(frame.withRoles(List.of(role))))));
  }

  private Tally tally(List<Sentence> system, ToDoubleFunction<Key> weight) {
    Tally tally = new Tally();
    tally.add(0, 0, gold.stream().mapToDouble(weight).sum());
    system.stream()
        .flatMap(sentence -> keys(sentence).stream())
        .filter(key -> annotated.contains(key.sentence()))
        .distinct()
        .forEach(
            key ->
                tally.add(
                    gold.contains(key) ? weight.applyAsDouble(key) : 0,
                    weight.applyAsDouble(key),
                    0));
    return tally;
  }

  private List<Key> keys(Sentence sentence) {
    int[] before = new int[sentence.size() + 1];
    IntStream.range(0, sentence.size())
        .forEach(i -> before[i + 1] = before[i] + sentence.token(i).word().length());
    UnaryOperator<Span> place =
        span -> new Span(before[sentence.range(span).from()], before[sentence.range(span).to()]);
    String letters = sentence.letters();
    List<Key> keys = new ArrayList<>();
    for (FrameLabel frame : sentence.frames()) {
      Span target = place.apply(frame.span());
      String name = inventory.frame(frame).orElse(frame.frame());
      keys.add(new Key(letters, target, name, target, "", 1));
      frame
          .standingRoles()
          .forEach(
              role -> {
                Optional<FrameRole> known = inventory.role(frame, role.role());
                keys.add(
                    new Key(
                        letters,
                        target,
                        name,
                        place.apply(role.span()),
                        known.map(FrameRole::role).orElse(role.role()),
                        known.map(inventory::number).filter(inventory::isCore).isPresent()
                            ? 1
                            : 0.5));
              });
    }
    return keys;
  }
}
