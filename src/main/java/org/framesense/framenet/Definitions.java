package org.framesense.framenet;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.framesense.neural.Encodings;
import org.framesense.text.Tokenizer;

/** What the encoder makes of the definitions of frames and units. */
public final class Definitions {
  private static final int LONGEST_DEFINITION = 60;

  private final Encodings encodings;
  private final Map<String, float[]> frames = new HashMap<>();

  public Definitions(List<FrameDefinition> definitions, Encodings encodings) {
    this.encodings = encodings;
    definitions.forEach(
        frame ->
            frames.put(frame.name(), embed(frame.name().replace('_', ' '), frame.definition())));
  }

  public float[] ofFrame(String frame) {
    return requireNonNull(frames.get(frame));
  }

  public float[] ofUnit(LexicalUnit unit) {
    return embed(LexicalUnit.lemma(unit.name()), unit.definition());
  }

  /** The definition without the word that it defines. */
  public float[] ofBareUnit(LexicalUnit unit) {
    return encodings.encode(Tokenizer.words(unit.definition())).sentence();
  }

  private float[] embed(String name, String definition) {
    return encodings
        .encode(
            Tokenizer.words(name + ": " + definition).stream().limit(LONGEST_DEFINITION).toList())
        .sentence();
  }
}
