package org.framesense.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.framesense.neural.Encoder;
import org.framesense.neural.Encoding;
import org.framesense.neural.Encodings;
import org.framesense.neural.Feed;
import org.framesense.neural.Network;
import org.framesense.neural.OnnxNetwork;
import org.framesense.neural.Ops;
import org.framesense.neural.Vectors;
import org.framesense.store.ModelFile;
import org.framesense.store.Models;
import org.jspecify.annotations.Nullable;

/** Gives English tokens their Universal tags and lemmas, from the encoder's states. */
public final class PosTagger {
  public static final String NAME = "tags";
  static final int TAG_COUNT = Tag.NONE.index();
  private static final Tag[] TAGS = Tag.values();

  /** Reads each word, then each word with its neighbours. */
  static final Network NETWORK =
      new Network() {
        @Override
        public <T> T apply(Ops<T> ops) {
          T states =
              ops.dense(
                  "states", ops.dropout(ops.standardise("word", ops.input("words")), 0.2f), 128);
          T word = ops.relu(ops.add(states, ops.dense("shapes", ops.input("wordShapes"), 128)));
          T window =
              ops.concat(
                  List.of(
                      ops.gather(word, ops.indices("before")),
                      word,
                      ops.gather(word, ops.indices("after")),
                      ops.input("wordShapes")));
          return ops.dense(
              "tags", ops.relu(ops.dense("window", ops.dropout(window, 0.1f), 128)), TAG_COUNT);
        }
      };

  private final OnnxNetwork network;

  public PosTagger(ModelFile model) {
    Encoder.check(model);
    network = new OnnxNetwork(NETWORK, model);
  }

  /** The model at the location, or the shipped one. */
  public static PosTagger load(@Nullable String location) {
    return Models.load(NAME, location, PosTagger.class, PosTagger::new);
  }

  /** Tags and lemmas that the sentence already has are kept. */
  public Sentence tag(Sentence sentence, Encodings encodings) {
    if (sentence.tokens().stream().noneMatch(token -> token.tag() == Tag.NONE)) {
      return TagConventions.apply(sentence);
    }
    float[] scores = network.run(feed(List.of(sentence), encodings, WordShapes::caseMatters));
    return TagConventions.apply(
        sentence.withTokens(
            IntStream.range(0, sentence.size())
                .mapToObj(
                    i -> {
                      Token token = sentence.token(i);
                      return token.tag() != Tag.NONE
                          ? token
                          : token.with(
                              best(
                                  token,
                                  Arrays.copyOfRange(scores, i * TAG_COUNT, (i + 1) * TAG_COUNT)));
                    })
                .toList()));
  }

  /** Disregards the tags and lemmas that the sentence has. */
  public Sentence retag(Sentence sentence, Encodings encodings) {
    return tag(
        sentence.withTokens(
            sentence.tokens().stream().map(token -> token.with(Tag.NONE).withLemma("")).toList()),
        encodings);
  }

  private static Tag best(Token token, float[] scores) {
    Tag tag = TAGS[Vectors.argmax(scores)];
    if (token.word().contains("://")
        || token.word().startsWith("www.")
        || token.word().indexOf('@') > 0) {
      return Tag.X;
    }
    boolean wordless = token.word().codePoints().noneMatch(Character::isLetterOrDigit);
    return wordless && tag != Tag.PUNCT && !token.word().matches("['&%]") ? Tag.SYM : tag;
  }

  static Feed feed(List<Sentence> sentences, Encodings encodings, Predicate<Sentence> caseMatters) {
    List<float[]> words = new ArrayList<>();
    List<float[]> shapes = new ArrayList<>();
    IntStream.Builder before = IntStream.builder();
    IntStream.Builder after = IntStream.builder();
    for (Sentence sentence : sentences) {
      Encoding encoding = encodings.encode(sentence.words());
      boolean cased = caseMatters.test(sentence);
      for (int i = 0; i < sentence.size(); i++) {
        before.add(words.size() - (i > 0 ? 1 : 0));
        after.add(words.size() + (i + 1 < sentence.size() ? 1 : 0));
        words.add(encoding.word(i));
        shapes.add(WordShapes.of(sentence, i, cased));
      }
    }
    return new Feed()
        .matrix("words", words)
        .matrix("wordShapes", shapes)
        .indices("before", before.build())
        .indices("after", after.build());
  }
}
