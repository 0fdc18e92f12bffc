package org.framesense.neural;

import static org.assertj.core.api.Assertions.assertThat;

import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.framesense.store.DataFolders;
import org.framesense.store.ModelFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EncoderTest {
  private static List<String> words(String text) {
    return List.of(text.split(" "));
  }

  @Test
  void splitsWordsAsTheReferenceTokeniserDoes() throws IOException {
    byte[] json = ModelFile.resource("all-minilm-l6-v2-q-tokenizer.json");
    WordPiece ours = new WordPiece(json);
    try (HuggingFaceTokenizer reference =
        HuggingFaceTokenizer.newInstance(
            new ByteArrayInputStream(json),
            Map.of("padding", "false", "addSpecialTokens", "false"))) {
      for (String word :
          words(
              "The unaffable Zürich cafe\u0301 n't U.S. $3.50 東京 naïveté 😀 ##ing [unused1] e-mail Ærø soft\u00adhyphen 한국 "
                  + "x".repeat(101))) {
        assertThat(Arrays.stream(ours.pieces(word)).asLongStream().toArray())
            .as(word)
            .isEqualTo(reference.encode(word).getIds());
      }
    }
  }

  @Test
  void putsSentencesOfLikeMeaningCloser() {
    float[] dog = Encoder.shared().encode(words("A dog barks")).sentence();
    assertThat(Vectors.dot(dog, Encoder.shared().encode(words("The puppy is yelping")).sentence()))
        .isGreaterThan(
            0.2f
                + Vectors.dot(
                    dog, Encoder.shared().encode(words("Interest rates fell")).sentence()));
  }

  @Test
  void readsEveryWordOfASentenceLongerThanItsWindowInContext() {
    List<String> words =
        words("he sat on the river bank and then paid money into the bank . ".repeat(100).strip());
    Encoding encoding = Encoder.shared().encode(words);
    assertThat(encoding.size()).isEqualTo(1400);
    float[] river = Vectors.normalised(encoding.word(5));
    for (int start = 14; start < words.size(); start += 14) {
      assertThat(Vectors.dot(river, Vectors.normalised(encoding.word(start + 5))))
          .isGreaterThan(0.5f);
    }
  }

  @Test
  void aLastingCacheSurvivesAHalfWrittenRecord(@TempDir Path folder) throws IOException {
    DataFolders data = new DataFolders(List.of(folder));
    float[] expected;
    try (EncodingCache cache = EncodingCache.persistent(data, "demo")) {
      expected = cache.encode(words("kept for later")).word(1);
    }
    try (Stream<Path> files = Files.list(data.cache())) {
      Files.writeString(
          files.findFirst().orElseThrow(),
          "the start of a record, cut short",
          StandardOpenOption.APPEND);
    }
    long before = Encoder.shared().sentencesEncoded();
    try (EncodingCache cache = EncodingCache.persistent(data, "demo")) {
      assertThat(cache.encode(words("kept for later")).word(1)).isEqualTo(expected);
      assertThat(cache.encode(words("a new one")).size()).isEqualTo(3);
    }
    assertThat(Encoder.shared().sentencesEncoded()).isEqualTo(before + 1);
  }
}
