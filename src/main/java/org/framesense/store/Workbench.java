package org.framesense.store;

import java.util.Locale;
import java.util.function.Consumer;

/**
 * What trainers and evaluators work with.
 *
 * @param log takes a line of progress
 */
public record Workbench(DataFolders data, long seed, Consumer<String> log) {
  public ModelCard card(String name) {
    return ModelCard.trained(name, seed);
  }

  public void progress(String format, Object... arguments) {
    log.accept(String.format(Locale.ROOT, format, arguments));
  }
}
