package org.framesense.framenet;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** A FrameNet release of two frames, written for the tests. */
public final class TinyFrameNet {
  private TinyFrameNet() {}

  /** Writes it where a data folder has it, and returns the release's own folder. */
  public static Path write(Path data) throws IOException {
    Path root = data.resolve("corpora/framenet_v17");
    frame(
        root,
        1,
        "Commerce_sell",
        "A seller hands goods to a buyer for money.",
        List.of("Seller", "Goods", "Money", "Buyer"),
        unit(1, "sell.v", "hand over for money")
            + unit(2, "vend.v", "offer for sale")
            + unit(5, "move.v", "get rid of by selling"));
    frame(
        root,
        2,
        "Cause_to_wake",
        "Something ends a person's sleep.",
        List.of("Cause", "Sleeper"),
        unit(3, "wake up.v", "make someone stop sleeping")
            + unit(4, "rouse.v", "bring out of sleep")
            + unit(6, "move.v", "stir a sleeper"));
    put(
        root.resolve("frRelation.xml"),
        """
        <frameRelations><frameRelationType name="Using">
        <frameRelation subFrameName="Commerce_sell" superFrameName="Cause_to_wake"><FERelation subFEName="Buyer" superFEName="Sleeper"/></frameRelation>
        </frameRelationType></frameRelations>""");
    for (String document : List.of("Demo__training", "KBEval__MIT", "KBEval__parc")) {
      put(
          root.resolve("fulltext/" + document + ".xml"),
          Files.readString(Path.of("corpora/fulltext.xml")));
    }
    examples(
        root,
        1,
        "sell.v",
        "Commerce_sell",
        "Seller",
        "The baker sold bread .",
        "A woman sold apples .",
        "A sailor sold his knife for ten dollars.");
    examples(root, 5, "move.v", "Commerce_sell", "Seller", "The dealer moved ten cars .");
    examples(root, 4, "rouse.v", "Cause_to_wake", "Cause", "A noise roused him .");
    return root;
  }

  private static String unit(int id, String name, String definition) {
    return "<lexUnit ID='%d' name='%s'><definition>FN: %s</definition></lexUnit>"
        .formatted(id, name, definition);
  }

  private static void frame(
      Path root, int id, String name, String definition, List<String> roles, String units)
      throws IOException {
    String elements =
        roles.stream()
            .map(
                role ->
                    "<FE ID='%d' name='%s' coreType='Core'><definition>x</definition><semType name='%s'/></FE>"
                        .formatted(
                            id * 10 + roles.indexOf(role),
                            role,
                            role.endsWith("er") ? "Human" : "Thing"))
            .collect(joining());
    put(
        root.resolve("frame/" + name + ".xml"),
        "<frame ID='%d' name='%s'><definition>&lt;def-root>%s&lt;ex>left out&lt;/ex>&lt;/def-root></definition>%s%s</frame>"
            .formatted(id, name, definition, elements, units));
  }

  /** In each sentence the first two words are the role and the third is the target. */
  private static void examples(
      Path root, int id, String unit, String frame, String role, String... sentences)
      throws IOException {
    String body =
        Arrays.stream(sentences)
            .map(
                text ->
                    """
        <sentence><text>%s</text><annotationSet><layer name='Target'><label name='Target' start='%d' end='%d'/></layer>
        <layer name='FE' rank='1'><label name='%s' start='0' end='%d'/></layer></annotationSet></sentence>"""
                        .formatted(
                            text,
                            StringUtils.ordinalIndexOf(text, " ", 2) + 1,
                            StringUtils.ordinalIndexOf(text, " ", 3) - 1,
                            role,
                            StringUtils.ordinalIndexOf(text, " ", 2) - 1))
            .collect(joining());
    put(
        root.resolve("lu/lu" + id + ".xml"),
        "<lexUnit name='%s' frame='%s'><subCorpus>%s</subCorpus></lexUnit>"
            .formatted(unit, frame, body));
  }

  public static void put(Path file, String content) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, content);
  }
}
