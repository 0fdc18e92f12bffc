package org.framesense.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashMap;
import java.util.Map;
import org.framesense.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the shipped models must get right, by kind of fault. */
class AnnotationQualityTest {
  private static Map<String, String> labels(String text, String layer, String field) {
    Map<String, String> labels = new LinkedHashMap<>();
    Cli.annotate(text).forEach(sentence -> labels.putAll(Cli.labels(sentence, layer, field)));
    return labels;
  }

  @ParameterizedTest
  @CsvSource({
    "They fished from the muddy bank of the river.,bank,bank%1:17:01::",
    "The bank raised its interest rates.,interest rates,interest_rate%1:21:00::",
    "The meeting took place in spring.,took place,take_place%2:30:00::",
    "She turned the light off.,turned,turn_off%2:35:00::",
    "Mr. Quillfeather smiled at us.,Quillfeather,person%1:03:00::",
    "They drove to a village near Dunmarrow.,Dunmarrow,location%1:03:00::",
    "She joined Brightwater Systems Inc. last year.,Brightwater Systems Inc.,organization%1:14:00::",
    "Rob opened the door.,Rob,person%1:03:00::",
    "She has two dogs.,has,have%2:40:00::"
  })
  void givesSenses(String text, String words, String key) {
    assertThat(labels(text, "senses", "key")).containsEntry(words, key);
  }

  @ParameterizedTest
  @CsvSource({
    "She has eaten.,has",
    "The boat was quickly sold.,was",
    "Did the captain leave?,Did",
    "They do not know.,do",
    "'\"Has the captain sold them?\" she asked.',Has",
    "He will come.,will",
    "We are waiting.,are",
    "It's been raining.,'s"
  })
  void givesAuxiliariesNoSenseAndNoFrameOfTheirMainVerb(String text, String auxiliary) {
    assertThat(labels(text, "senses", "key")).isNotEmpty().doesNotContainKey(auxiliary);
    assertThat(labels(text, "frames", "frame").get(auxiliary))
        .isNotIn("Possession", "Intentionally_act", "Giving", "Existence");
  }

  @ParameterizedTest
  @CsvSource({
    "Rob sold his car.,Rob",
    "Yesterday Bill and Hope sold the farm.,Bill",
    "We sold it to Mr. Baker.,Baker",
    "They sold it to Mark.,Mark"
  })
  void letsNoNameEvokeTheFrameOfAWord(String text, String name) {
    assertThat(labels(text, "frames", "frame"))
        .containsEntry("sold", "Commerce_sell")
        .doesNotContainKey(name);
  }

  @ParameterizedTest
  @CsvSource({
    "Two men robbed the shop.,robbed,Robbery",
    "The firm fired ten workers.,fired,Firing",
    "They left before noon.,before,Time_vector",
    "The rebels gave up their weapons.,gave up,Surrendering_possession"
  })
  void givesFrames(String text, String words, String frame) {
    assertThat(labels(text, "frames", "frame")).containsEntry(words, frame);
  }

  @ParameterizedTest
  @CsvSource({
    "They painted the house and moved in.,house,House",
    "The probe will orbit Mercury and Venus.,Mercury,Mercury (planet)",
    "Angela Merkel spoke first. Then Merkel left.,Merkel,Angela Merkel",
    "Two dogs barked.,dogs,Dog",
    "The match was played in Spain.,Spain,Spain",
    "The US signed the treaty.,US,United States",
    "She moved to New York City.,New York City,New York City"
  })
  void givesLinks(String text, String words, String title) {
    assertThat(labels(text, "links", "title")).containsEntry(words, title);
  }

  @Test
  void givesAVerbInAnIdiomNoFrameOfThePlainVerb() {
    assertThat(labels("He had given up his job to repair boats.", "frames", "frame"))
        .isNotEmpty()
        .doesNotContainValue("Giving");
  }

  @Test
  void linksNoEverydayWordToTheNameThatItResembles() {
    assertThat(
            labels(
                    "The young man played his part in a charming way. Nobody may reply to the group.",
                    "links",
                    "title")
                .values())
        .doesNotContain("Young Buck", "PART", "Periodic table group", "Style (manner of address)");
  }

  @Test
  void givesAnUnknownPersonNoPageOfANamesake() {
    assertThat(
            labels(
                "Thaddeus Quill Churchill grew apples in Kent. Later Churchill sold the farm.",
                "links",
                "title"))
        .containsKey("Kent")
        .doesNotContainKey("Churchill");
  }
}
