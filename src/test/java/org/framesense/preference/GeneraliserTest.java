package org.framesense.preference;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.framesense.format.Cells;
import org.framesense.lookup.SynsetNames;
import org.junit.jupiter.api.Test;

class GeneraliserTest {
  private static List<String> cut(Generaliser generaliser, Map<String, Double> fillers) {
    return generaliser
        .cut(
            fillers.entrySet().stream()
                .collect(toMap(filler -> SynsetNames.parse(filler.getKey()), Map.Entry::getValue)))
        .stream()
        .map(
            preference ->
                preference.synset().name() + " " + Cells.decimal(preference.probability(), 2))
        .toList();
  }

  @Test
  void takesTheDeepestLevelWhereTheLargeNodesHoldSixTenthsAndKeepsAFillerAboveIt() {
    assertThat(
            cut(
                Generaliser.published(),
                Map.of("gun#n#1", 4.0, "sword#n#1", 3.0, "artifact#n#1", 2.0, "entity#n#1", 1.0)))
        .containsExactly("gun#n#1 0.40", "sword#n#1 0.30", "artifact#n#1 0.20", "entity#n#1 0.10");
    assertThat(
            cut(
                Generaliser.published(),
                Map.of("weapon#n#1", 5.0, "gun#n#1", 3.0, "sword#n#1", 2.0)))
        .containsExactly("weapon#n#1 1.00");
  }

  @Test
  void theDefaultNamesWhatThePaperLumpsTogether() {
    Map<String, Double> fillers = Map.of("person#n#1", 7.0, "dog#n#1", 2.0, "car#n#1", 1.0);
    assertThat(cut(Generaliser.published(), fillers))
        .containsExactly("person#n#1 0.70", "whole#n#2 0.30");
    assertThat(cut(Generaliser.specific(), fillers))
        .containsExactly("person#n#1 0.70", "animal#n#1 0.20", "artifact#n#1 0.10");
  }
}
