package org.framesense.wordnet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** A synset of WordNet 3.0, by its number from 0 to {@link WordNet#size()}. */
public record Synset(int index) implements Comparable<Synset> {
  private static final Pos[] PARTS_OF_SPEECH = Pos.values();
  private static final Pattern EXAMPLE = Pattern.compile("\"([^\"]+)\"");

  /** The synset written like {@code 02084071-n}. */
  public static Synset of(String id) {
    return WordNet.synset(id)
        .orElseThrow(() -> new IllegalArgumentException("WordNet 3.0 has no synset " + id));
  }

  public Pos pos() {
    return PARTS_OF_SPEECH[Tables.IDS.get(index) >> Tables.OFFSET_BITS];
  }

  public String id() {
    int offset = Tables.IDS.get(index) & ((1 << Tables.OFFSET_BITS) - 1);
    return Integer.toString(100_000_000 + offset).substring(1) + "-" + pos().letter();
  }

  /** The name of its first member, like {@code dog#n#1}. */
  public String name() {
    return senses().get(0).name();
  }

  public int lexicographerFile() {
    return Tables.LEXICOGRAPHER_FILES.get(index);
  }

  public List<WordNetSense> senses() {
    return Arrays.stream(Tables.MEMBERS.get(index)).mapToObj(WordNetSense::new).toList();
  }

  public List<String> lemmas() {
    return senses().stream().map(WordNetSense::lemma).toList();
  }

  /** The gloss without its examples. */
  public String definition() {
    return StringUtils.strip(StringUtils.substringBefore(Tables.GLOSSES.get(index), "; \""), "; ");
  }

  public List<String> examples() {
    return EXAMPLE
        .matcher(Tables.GLOSSES.get(index))
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  /** The numbers of the sentence frames that some member of this verb synset takes. */
  public int[] verbFrames() {
    return Tables.VERB_FRAMES.get(index);
  }

  public List<Synset> related(Relation... relations) {
    int wanted = 0;
    for (Relation relation : relations) {
      wanted |= 1 << relation.code();
    }
    List<Synset> targets = new ArrayList<>(2);
    for (int pointer : Tables.RELATIONS.get(index)) {
      if ((wanted & (1 << (pointer >> Tables.INDEX_BITS))) != 0) {
        targets.add(new Synset(pointer & ((1 << Tables.INDEX_BITS) - 1)));
      }
    }
    return targets;
  }

  /** Direct hypernyms, an instance's classes included. */
  public List<Synset> hypernyms() {
    return related(Relation.HYPERNYM, Relation.INSTANCE_OF);
  }

  public boolean isInstance() {
    return !related(Relation.INSTANCE_OF).isEmpty();
  }

  /** This synset and all above it, nearest first. */
  public List<Synset> ancestors() {
    List<Synset> found = new ArrayList<>(List.of(this));
    for (int i = 0; i < found.size(); i++) {
      for (Synset parent : found.get(i).hypernyms()) {
        if (!found.contains(parent)) {
          found.add(parent);
        }
      }
    }
    return found;
  }

  public boolean isA(Synset kind) {
    return ancestors().contains(kind);
  }

  @Override
  public int compareTo(Synset other) {
    return Integer.compare(index, other.index);
  }

  @Override
  public String toString() {
    return id();
  }
}
