package org.framesense.preference;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.framesense.framenet.FrameInventory;
import org.framesense.framenet.FrameRole;
import org.framesense.store.IntLists;
import org.framesense.store.ModelFile;
import org.framesense.store.ModelWriter;
import org.framesense.store.Models;
import org.framesense.store.StringTable;
import org.framesense.text.Sentence;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Synset;
import org.jspecify.annotations.Nullable;

/** The repository of selectional preferences, and the scores of fillers against it. */
public final class Preferences {
  public static final String NAME = "preferences";

  /**
   * What fills one role.
   *
   * @param fillers how many of the role's own fillers were seen
   * @param borrowed whether they were too few, so that related roles were counted in
   */
  public record Entry(FrameRole role, int fillers, boolean borrowed, List<Preference> preferences) {
    /** As exports write it. */
    public String evidence() {
      return borrowed ? "borrowed" : "observed";
    }
  }

  private final StringTable roles;
  private final IntBuffer fillerCounts;
  private final IntBuffer borrowed;
  private final IntLists synsets;
  private final @Nullable FitVectors vectors;

  public Preferences(ModelFile model) {
    roles = model.strings("roles");
    fillerCounts = model.ints("fillerCounts");
    borrowed = model.ints("borrowed");
    synsets = model.intLists("synsets");
    vectors = model.has(FitVectors.ROLES) ? new FitVectors(model) : null;
  }

  /** The model at the location, or the shipped one. */
  public static Preferences load(@Nullable String location) {
    return Models.load(NAME, location, Preferences.class, Preferences::new);
  }

  /** Takes the entries in the order of their roles. */
  static void write(ModelWriter out, List<Entry> entries) {
    out.strings("roles", entries.stream().map(entry -> entry.role().toString()).toList());
    out.ints("fillerCounts", entries.stream().mapToInt(Entry::fillers));
    out.ints("borrowed", entries.stream().mapToInt(entry -> entry.borrowed() ? 1 : 0));
    out.intLists(
        "synsets",
        entries.stream()
            .map(
                entry ->
                    entry.preferences().stream()
                        .flatMapToInt(
                            preference ->
                                IntStream.of(
                                    preference.synset().index(),
                                    Float.floatToIntBits((float) preference.count())))
                        .toArray())
            .toList());
  }

  public Stream<Entry> entries() {
    return IntStream.range(0, roles.size()).mapToObj(this::entry);
  }

  public Optional<Entry> entry(FrameRole role) {
    int index = roles.find(role.toString());
    return index < 0 ? Optional.empty() : Optional.of(entry(index));
  }

  private Entry entry(int index) {
    int[] pairs = synsets.get(index);
    double[] counts =
        IntStream.range(0, pairs.length / 2)
            .mapToDouble(i -> Float.intBitsToFloat(pairs[2 * i + 1]))
            .toArray();
    double total = Arrays.stream(counts).sum();
    return new Entry(
        FrameRole.parse(roles.get(index)),
        fillerCounts.get(index),
        borrowed.get(index) == 1,
        IntStream.range(0, counts.length)
            .mapToObj(i -> new Preference(new Synset(pairs[2 * i]), counts[i], counts[i] / total))
            .toList());
  }

  /**
   * Null when the role has no preferences or the filler no noun synset. A repository of the paper's
   * kind calibrates nothing: it gives path.
   */
  public @Nullable Double fit(FrameRole role, @Nullable Synset filler, FitMeasure measure) {
    int index = filler == null ? -1 : roles.find(role.toString());
    if (filler == null || index < 0 || filler.pos() != Pos.NOUN) {
      return null;
    }
    if (measure == FitMeasure.CALIBRATED && vectors != null) {
      return vectors.fit(index, filler);
    }
    return (measure == FitMeasure.CALIBRATED ? FitMeasure.PATH : measure)
        .score(filler, entry(index).preferences());
  }

  /**
   * The sentence, which must have senses, with a head, synset and fit on each role that has one.
   */
  public Sentence score(Sentence sentence, String text, FitMeasure measure, FrameInventory names) {
    return sentence.withFrames(
        sentence.frames().stream()
            .map(
                frame ->
                    frame.withRoles(
                        frame.roles().stream()
                            .map(
                                role -> {
                                  Filler filler = Filler.of(sentence, role.span());
                                  return role.withFiller(
                                      filler.head().in(text),
                                      filler.synset(),
                                      names
                                          .role(frame, role.role())
                                          .map(known -> fit(known, filler.synset(), measure))
                                          .orElse(null));
                                })
                            .toList()))
            .toList());
  }
}
