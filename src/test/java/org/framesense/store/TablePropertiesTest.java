package org.framesense.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class TablePropertiesTest {
  @Provide
  Arbitrary<String> words() {
    return Arbitraries.of("a", "b", "é", "ﬁ", "😀", " ")
        .list()
        .ofMaxSize(4)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 200)
  void aSortedTableFindsWhatItHoldsAndNothingElse(
      @ForAll Set<@From("words") String> words, @ForAll("words") String other) {
    List<String> sorted = words.stream().sorted(StringTable.ORDER).toList();
    ModelWriter out = new ModelWriter();
    out.strings("words", sorted);
    StringTable table = out.preview(ModelCard.named("demo")).strings("words");
    assertThat(sorted).allMatch(word -> table.find(word) == sorted.indexOf(word));
    assertThat(table.find(other)).isEqualTo(sorted.indexOf(other));
    assertThat(table.hasPrefix(other))
        .isEqualTo(sorted.stream().anyMatch(word -> word.startsWith(other)));
  }
}
