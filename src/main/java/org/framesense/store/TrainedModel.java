package org.framesense.store;

import java.nio.file.Path;

/** What a trainer returns. */
public record TrainedModel(ModelWriter sections, ModelCard card) {
  public void write(Path target) {
    sections.write(target, card);
  }
}
