package org.framesense.wordnet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordNetTest {
  private static final Synset DOG = Synset.of("02084071-n");
  private static final Synset CAT = Synset.of("02121620-n");

  @Test
  void holdsAllOfWordNet30() {
    assertThat(WordNet.size()).isEqualTo(117_659);
    assertThat(WordNet.lemmas()).hasSize(147_306);
    assertThat(WordNet.synsets().flatMap(synset -> synset.senses().stream()))
        .hasSize(206_941)
        .allMatch(sense -> WordNet.sense(sense.key()).equals(Optional.of(sense)));
  }

  @Test
  void knowsKeysCountsAndRelations() {
    WordNetSense dog = WordNet.senses("dog", Pos.NOUN).get(0);
    assertThat(dog.synset()).isEqualTo(DOG);
    assertThat(dog.key()).isEqualTo("dog%1:05:00::");
    assertThat(dog.tagCount()).isEqualTo(42);
    assertThat(DOG.hypernyms())
        .extracting(Synset::name)
        .containsExactlyInAnyOrder("canine#n#2", "domestic_animal#n#1");
    assertThat(WordNet.sense("peculiar%5:00:00:specific:00").orElseThrow().synset().id())
        .endsWith("-a");
    assertThat(WordNet.synset("02084072-n")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "banks,NOUN,bank",
    "leaves,NOUN,leaf",
    "leaves,VERB,leave",
    "geese,NOUN,goose",
    "boss,NOUN,boss",
    "woke,VERB,wake",
    "hoped,VERB,hope",
    "hopped,VERB,hop",
    "larger,ADJECTIVE,large"
  })
  void findsLemmas(String form, Pos pos, String lemma) {
    assertThat(Morphology.lemma(form, pos)).isEqualTo(lemma);
  }

  /** The values that WordNet::Similarity gives. */
  @ParameterizedTest
  @CsvSource({"PATH,0.2", "WUP,0.8667", "LIN,0.8863", "JCN,0.537"})
  void measuresDogAgainstCat(Similarity measure, double expected) {
    assertThat(measure.of(DOG, CAT)).isCloseTo(expected, within(0.001));
  }

  /** Person has two paths to the root, and the shorter way to a dog is through the longer. */
  @Test
  void findsTheShortestWayOverAllPaths() {
    assertThat(Similarity.PATH.of(Synset.of("00007846-n"), DOG)).isEqualTo(0.2);
  }

  @Provide
  Arbitrary<Synset> nounsAndVerbs() {
    return Arbitraries.integers()
        .between(0, 82_115 + 13_767 - 1)
        .withDistribution(RandomDistribution.uniform())
        .map(Synset::new);
  }

  @Property(seed = "1", tries = 3000)
  void similarityIsSymmetricBoundedAndGreatestForIdentity(
      @ForAll Similarity measure,
      @ForAll("nounsAndVerbs") Synset a,
      @ForAll("nounsAndVerbs") Synset b) {
    assertThat(measure.of(a, b)).isEqualTo(measure.of(b, a)).isBetween(0.0, measure.of(a, a));
    if (measure == Similarity.PATH || measure == Similarity.WUP) {
      assertThat(measure.of(a, a)).isEqualTo(1);
    } else if (measure == Similarity.LIN) {
      assertThat(measure.of(a, a)).isIn(0.0, 1.0);
    }
  }
}
