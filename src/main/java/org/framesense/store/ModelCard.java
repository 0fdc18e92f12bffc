package org.framesense.store;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a model was made from and how good it is, as "key: value" lines. Keys may repeat. */
public record ModelCard(List<String> lines) {
  public ModelCard {
    lines = List.copyOf(lines);
  }

  public static ModelCard named(String name) {
    return new ModelCard(List.of()).with("name", name);
  }

  /** The card of a model that {@code framesense train NAME} rebuilds. */
  public static ModelCard trained(String name, long seed) {
    return named(name).with("command", "framesense train " + name).with("seed", seed);
  }

  public ModelCard with(String key, Object value) {
    return new ModelCard(Stream.concat(lines.stream(), Stream.of(key + ": " + value)).toList());
  }

  public ModelCard withScore(String measure, double share) {
    return with("score", String.format(Locale.ROOT, "%s %.1f", measure, 100 * share));
  }

  public ModelCard withSources(Source... sources) {
    ModelCard card = this;
    for (Source source : sources) {
      card = card.with("source", source.credit());
    }
    return card;
  }

  public Optional<String> get(String key) {
    String prefix = key + ": ";
    return lines.stream()
        .filter(line -> line.startsWith(prefix))
        .findFirst()
        .map(line -> line.substring(prefix.length()));
  }

  @Override
  public String toString() {
    return String.join("\n", lines);
  }
}
