package org.framesense.role;

import static org.framesense.neural.Vectors.flag;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.framesense.framenet.FrameInventory;
import org.framesense.neural.Encoding;
import org.framesense.neural.Feed;
import org.framesense.neural.Vectors;
import org.framesense.store.Search;
import org.framesense.text.FrameLabel;
import org.framesense.text.Range;
import org.framesense.text.Sentence;

/** Lays out the targets of sentences of one length as the input of the {@link RoleNetwork}. */
final class RoleBatch {
  /**
   * The greatest distance from the target of each class of places; one more class takes the rest.
   */
  private static final int[] DISTANCES = {1, 2, 3, 4, 6, 9, 14, 22};

  private static final int PLACES = 2 * DISTANCES.length + 3;
  private static final float[] IN_TARGET = Arrays.copyOf(new float[] {3}, PLACES);

  /** By distance from the target, the row for a word before it and that for a word after it. */
  private static final float[][] OUTSIDE =
      IntStream.range(0, 2 * (DISTANCES[DISTANCES.length - 1] + 2))
          .mapToObj(
              i -> {
                float[] place = new float[PLACES];
                place[
                        1
                            + 2 * Search.first(DISTANCES.length, step -> DISTANCES[step] >= i / 2)
                            + i % 2] =
                    2;
                return place;
              })
          .toArray(float[][]::new);

  /** A label whose frame FrameNet 1.7 has, in the sentence with that index. */
  @SuppressWarnings("ArrayRecordComponent")
  record Target(int sentence, FrameLabel label, int frame, int[] roles) {}

  private final List<Sentence> sentences;
  private final List<Target> targets = new ArrayList<>();
  private final int length;
  private final int mostRoles;

  RoleBatch(List<Sentence> sentences, FrameInventory inventory) {
    this.sentences = sentences;
    length = sentences.get(0).size();
    for (int i = 0; i < sentences.size(); i++) {
      for (FrameLabel label : sentences.get(i).frames()) {
        String frame = inventory.frame(label).orElse("");
        int[] roles = inventory.rolesOf(frame);
        if (roles.length > 0 && sentences.get(i).range(label.span()).size() > 0) {
          targets.add(new Target(i, label, inventory.frames().find(frame), roles));
        }
      }
    }
    mostRoles = targets.stream().mapToInt(target -> target.roles().length).max().orElse(0);
  }

  List<Target> targets() {
    return targets;
  }

  Sentence sentence(Target target) {
    return sentences.get(target.sentence());
  }

  int length() {
    return length;
  }

  int mostRoles() {
    return mostRoles;
  }

  /** The role in a slot of a target; the slots past its frame's roles repeat the last. */
  int role(int target, int slot) {
    int[] roles = targets.get(target).roles();
    return roles[Math.min(slot, roles.length - 1)];
  }

  /** Takes, for each sentence, its states and whether it is a lexicographer's example. */
  Feed feed(List<Encoding> encodings, IntPredicate isExample) {
    int count = sentences.size();
    int width = targets.size();
    List<float[]> words = new ArrayList<>();
    List<float[]> shapes = new ArrayList<>();
    List<float[]> places = new ArrayList<>();
    List<List<Range>> parts =
        targets.stream()
            .map(target -> target.label().parts().stream().map(sentence(target)::range).toList())
            .toList();
    for (int word = 0; word < length; word++) {
      for (int i = 0; i < count; i++) {
        words.add(encodings.get(i).word(word));
        shapes.add(
            Vectors.concat(
                sentences.get(i).tag(word).oneHot(), new float[] {flag(isExample.test(i))}));
      }
      for (List<Range> ranges : parts) {
        places.add(place(word, ranges));
      }
    }
    return new Feed()
        .matrix("words", words)
        .matrix("wordShapes", shapes)
        .matrix("places", places)
        .grid("sentenceSteps", length, count, (word, i) -> word * count + i)
        .grid("targetSteps", length, width, (word, i) -> word * width + i)
        .grid("cellsByTarget", width, length, (i, word) -> word * width + i)
        .indices(
            "targetWords",
            IntStream.range(0, width)
                .map(i -> parts.get(i).get(0).from() * count + targets.get(i).sentence()))
        .indices(
            "wordOfCell",
            IntStream.range(0, length * width)
                .map(cell -> cell / width * count + targets.get(cell % width).sentence()))
        .indices("targetOfCell", IntStream.range(0, length * width).map(cell -> cell % width));
  }

  private static float[] place(int word, List<Range> parts) {
    for (int i = 0; i < parts.size(); i++) {
      if (word >= parts.get(i).from() && word < parts.get(i).to()) {
        return IN_TARGET;
      }
    }
    Range first = parts.get(0);
    int distance =
        Math.min(
            OUTSIDE.length / 2 - 1,
            word < first.from() ? first.from() - word : word - first.last());
    return OUTSIDE[2 * distance + (word < first.from() ? 0 : 1)];
  }
}
