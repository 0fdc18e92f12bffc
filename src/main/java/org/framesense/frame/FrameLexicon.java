package org.framesense.frame;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.framesense.framenet.LexicalUnit;
import org.framesense.store.IntLists;
import org.framesense.store.ModelFile;
import org.framesense.store.ModelWriter;
import org.framesense.store.StringTable;
import org.framesense.text.PhraseSpotter;

/** The names of FrameNet's lexical units, and the entries under which text reaches them. */
public final class FrameLexicon {
  private final List<String> names;
  private final StringTable frames;
  private final IntBuffer exampleCounts;
  private final StringTable entries;
  private final PhraseSpotter phrases;
  private final IntLists unitsByEntry;

  public FrameLexicon(ModelFile model) {
    names = List.copyOf(model.strings("unitNames"));
    frames = model.strings("unitFrames");
    exampleCounts = model.ints("unitExamples");
    entries = model.strings("entries");
    phrases = new PhraseSpotter(entries);
    unitsByEntry = model.intLists("entryUnits");
  }

  /**
   * Units are numbered in the order given.
   *
   * @param otherEntries the forms other than its lemma under which a unit was seen
   */
  static void write(
      ModelWriter out,
      List<LexicalUnit> units,
      ToIntFunction<LexicalUnit> examples,
      Function<LexicalUnit, Stream<String>> otherEntries) {
    Map<String, IntStream.Builder> byEntry = new TreeMap<>(StringTable.ORDER);
    for (int i = 0; i < units.size(); i++) {
      LexicalUnit unit = units.get(i);
      for (String entry :
          Stream.concat(Stream.of(LexicalUnit.lemma(unit.name())), otherEntries.apply(unit))
              .distinct()
              .toList()) {
        byEntry.computeIfAbsent(entry, unused -> IntStream.builder()).add(i);
      }
    }
    out.strings("unitNames", units.stream().map(LexicalUnit::name).toList());
    out.strings("unitFrames", units.stream().map(LexicalUnit::frame).toList());
    out.ints("unitExamples", units.stream().mapToInt(examples));
    out.strings("entries", byEntry.keySet());
    out.intLists(
        "entryUnits", byEntry.values().stream().map(list -> list.build().toArray()).toList());
  }

  public int size() {
    return names.size();
  }

  public String name(int unit) {
    return names.get(unit);
  }

  public String frame(int unit) {
    return frames.get(unit);
  }

  int examples(int unit) {
    return exampleCounts.get(unit);
  }

  PhraseSpotter phrases() {
    return phrases;
  }

  /** The units that the lower-case lemma or phrase can be, in any part of speech. */
  public List<Integer> units(String entry) {
    int index = entries.find(entry);
    return index < 0 ? List.of() : Arrays.stream(unitsByEntry.get(index)).boxed().toList();
  }

  /** The units with the lemma and part of speech of a name like {@code wake.v}. */
  public List<Integer> unitsLike(String name) {
    String lemma = LexicalUnit.lemma(name);
    return units(lemma).stream()
        .filter(
            unit ->
                LexicalUnit.lemma(name(unit)).equals(lemma)
                    && LexicalUnit.category(name(unit)).equals(LexicalUnit.category(name)))
        .toList();
  }
}
