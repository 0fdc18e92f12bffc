package org.framesense.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelFileTest {
  @TempDir Path folder;

  private byte[] model() throws IOException {
    ModelWriter out = new ModelWriter();
    out.strings("words", List.of("a", "ab", "é"));
    out.intLists("lists", List.of(new int[] {1, 2}, new int[0], new int[] {-3}));
    out.write(folder.resolve("my model.fsm"), ModelCard.trained("demo", 7));
    return Files.readAllBytes(folder.resolve("my model.fsm"));
  }

  private void assertRefused(byte[] bytes, String reason) throws IOException {
    Path file = Files.write(Files.createTempFile(folder, "damaged", ".fsm"), bytes);
    assertThatThrownBy(() -> ModelFile.open(file.toString(), "demo"))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(file.toString())
        .hasMessageContaining(reason);
  }

  @Test
  void readsBackFromAPathAndFromAFileLocation() throws IOException {
    model();
    Path file = folder.resolve("my model.fsm");
    for (String location : List.of(file.toString(), file.toUri().toString(), "file:" + file)) {
      ModelFile model = ModelFile.open(location, "demo");
      assertThat(model.card().get("seed")).contains("7");
      assertThat(model.strings("words")).containsExactly("a", "ab", "é");
      assertThat(model.intLists("lists").get(2)).containsExactly(-3);
    }
  }

  @Test
  void refusesEveryTruncationAndEveryFlippedByte() throws IOException {
    byte[] whole = model();
    for (int i = 0; i < whole.length; i++) {
      assertRefused(Arrays.copyOf(whole, i), i < 16 ? "not a Framesense model" : "truncated");
      byte[] flipped = whole.clone();
      flipped[i] ^= (byte) (1 << i % 8);
      assertRefused(flipped, i < 16 ? "model" : "checksum");
    }
  }

  @Test
  void tellsTooNewFromTooOldAndFromAnotherKind() throws IOException {
    byte[] bytes = model();
    assertThatThrownBy(() -> ModelFile.open(folder.resolve("my model.fsm").toString(), "senses"))
        .hasMessageContaining("holds the demo model");
    bytes[4] = 2;
    assertRefused(bytes, "newer");
    bytes[4] = 0;
    assertRefused(bytes, "older");
  }
}
