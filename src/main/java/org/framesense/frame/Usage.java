package org.framesense.frame;

import java.nio.IntBuffer;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.framesense.store.ModelFile;
import org.framesense.store.ModelWriter;
import org.framesense.store.StringTable;

/**
 * Counts from fully annotated text.
 *
 * @param ofUnit how often a unit was the right one
 * @param seen how often a {@link Target#use} occurred
 * @param evoked how often it then evoked a frame
 */
record Usage(IntUnaryOperator ofUnit, ToIntFunction<String> seen, ToIntFunction<String> evoked) {
  static Usage read(ModelFile model) {
    StringTable uses = model.strings("uses");
    Function<IntBuffer, ToIntFunction<String>> byUse =
        counts -> use -> uses.find(use) < 0 ? 0 : counts.get(uses.find(use));
    return new Usage(
        model.ints("unitCounts")::get,
        byUse.apply(model.ints("usesSeen")),
        byUse.apply(model.ints("usesEvoked")));
  }

  void write(ModelWriter out, int units, Stream<String> uses) {
    List<String> sorted = uses.distinct().sorted(StringTable.ORDER).toList();
    out.ints("unitCounts", IntStream.range(0, units).map(ofUnit));
    out.strings("uses", sorted);
    out.ints("usesSeen", sorted.stream().mapToInt(seen));
    out.ints("usesEvoked", sorted.stream().mapToInt(evoked));
  }

  /** Training on a document must not see that document's own counts. */
  Usage minus(Usage own) {
    return new Usage(
        unit -> ofUnit.applyAsInt(unit) - own.ofUnit.applyAsInt(unit),
        use -> seen.applyAsInt(use) - own.seen.applyAsInt(use),
        use -> evoked.applyAsInt(use) - own.evoked.applyAsInt(use));
  }
}
