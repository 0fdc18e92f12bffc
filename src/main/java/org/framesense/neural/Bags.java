package org.framesense.neural;

import ai.djl.ndarray.NDArray;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.framesense.store.ModelWriter;
import org.framesense.store.Numbering;

/** Vectors that are sums of learnt parts, which things share. For training only. */
public final class Bags {
  private final String name;
  private final List<int[]> parts;
  private final int partCount;
  private final int mostParts;

  /** Takes, for each thing, the numbers of its parts. */
  public Bags(String name, List<int[]> parts) {
    this.name = name;
    this.parts = parts;
    partCount = parts.stream().flatMapToInt(Arrays::stream).max().orElse(0) + 1;
    mostParts = parts.stream().mapToInt(bag -> bag.length).max().orElse(1);
  }

  public static <T> Bags of(String name, List<T> things, Function<T, Stream<?>> parts) {
    Numbering<Object> numbers = new Numbering<>();
    return new Bags(
        name,
        things.stream().map(thing -> parts.apply(thing).mapToInt(numbers::of).toArray()).toList());
  }

  /** Asks for the vectors of these things. */
  public Feed feed(Feed feed, IntStream things) {
    List<int[]> bags = things.mapToObj(parts::get).toList();
    float[][] present = new float[bags.size()][mostParts];
    for (int i = 0; i < present.length; i++) {
      Arrays.fill(present[i], 0, bags.get(i).length, 1);
    }
    return feed.matrix(name + ".present", List.of(present))
        .indices(
            name, bags.stream().flatMapToInt(bag -> Arrays.stream(Arrays.copyOf(bag, mostParts))));
  }

  /** A row for each thing asked for. Dropout takes out whole parts. */
  public NDArray vectors(DjlOps ops, int width, float dropout) {
    NDArray all =
        ops.embed(name, ops.indices(name), partCount, width).reshape(-1, mostParts, width);
    return ops.dropout(ops.input(name + ".present"), dropout)
        .reshape(-1, 1, mostParts)
        .matMul(all)
        .reshape(-1, width);
  }

  /** Stores the vector of every thing as a {@link ByteMatrix}. */
  public void write(Trainer trainer, int width, ModelWriter out, String section) {
    ByteMatrix.write(
        out,
        section,
        trainer.run(
            feed(new Feed(), IntStream.range(0, parts.size())), ops -> vectors(ops, width, 0)),
        width);
  }
}
