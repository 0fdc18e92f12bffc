package org.framesense.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.framesense.store.TextFiles;
import org.framesense.wordnet.NameClass;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetSense;

/** Reads the classes of pages from YAGO and DBpedia. */
final class PageTypes {
  private static final Pattern YAGO_CLASS = Pattern.compile("wordnet_.*_1(\\d{8})");
  private static final Pattern DBPEDIA_ROW =
      Pattern.compile("<[^>]*/resource/([^>]+)> .*synset-(\\w+)-noun-(\\d+)>.*");

  /**
   * DBpedia numbers senses as WordNet 2.0 did, and a few of its classes miss what their pages are.
   */
  private static final Map<String, String> CORRECTED =
      Map.of(
          "city",
          "city 1",
          "university",
          "university 3",
          "baseball_club",
          "team 1",
          "county",
          "county 1",
          "president",
          "head_of_state 1",
          "human_body",
          "body_part 1",
          "phonograph_record",
          "album 1",
          "politician",
          "politician 1",
          "channel",
          "television_channel 1",
          "model",
          "person 1");

  private PageTypes() {}

  static Optional<Synset> yagoClass(String name) {
    Matcher offset = YAGO_CLASS.matcher(name);
    return offset.matches()
        ? WordNet.synset(Pos.NOUN, Integer.parseInt(offset.group(1)))
        : Optional.empty();
  }

  /** The title in the last part of a DBpedia IRI. */
  static String title(String resource) {
    return Titles.canonical(URLDecoder.decode(resource.replace("+", "%2B"), UTF_8));
  }

  /** Each page's classes, YAGO's first. */
  static Map<String, List<Synset>> read(Path folder) {
    Map<String, List<Synset>> types = yago(folder);
    TextFiles.forEachRow(
        folder.resolve("dbpedia-wordnet-types.nt"),
        1,
        row -> {
          Matcher fact = DBPEDIA_ROW.matcher(row[0]);
          if (fact.matches()) {
            String[] sense =
                StringUtils.split(
                    CORRECTED.getOrDefault(fact.group(2), fact.group(2) + " " + fact.group(3)));
            List<WordNetSense> senses =
                WordNet.senses(sense[0].toLowerCase(Locale.ROOT).replace('_', ' '), Pos.NOUN);
            senses.stream()
                .skip(Integer.parseInt(sense[1]) - 1L)
                .limit(1)
                .forEach(
                    found ->
                        types
                            .computeIfAbsent(title(fact.group(1)), unused -> new ArrayList<>())
                            .add(found.synset()));
          }
        });
    return types;
  }

  static Map<String, List<Synset>> yago(Path folder) {
    Map<String, Synset> categories = new HashMap<>();
    TextFiles.forEachRow(
        folder.resolve("yago-taxonomy.tsv"),
        4,
        row ->
            yagoClass(StringUtils.strip(row[3], "<>"))
                .ifPresent(synset -> categories.put(StringUtils.strip(row[1], "<>"), synset)));
    Map<String, List<Synset>> types = new TreeMap<>();
    TextFiles.forEachRow(
        folder.resolve("yago-types.tsv"),
        2,
        row ->
            yagoClass(row[1])
                .or(() -> Optional.ofNullable(categories.get(row[1])))
                .ifPresent(
                    synset ->
                        types
                            .computeIfAbsent(Titles.canonical(row[0]), unused -> new ArrayList<>())
                            .add(synset)));
    return types;
  }

  /** The most specific synset that holds at least that share of the weight at or below it. */
  static Optional<Synset> consensus(Map<Synset, Double> weights, double share) {
    Map<Synset, Double> held = new TreeMap<>();
    weights.forEach(
        (synset, weight) ->
            synset.ancestors().forEach(ancestor -> held.merge(ancestor, weight, Double::sum)));
    double total = weights.values().stream().mapToDouble(weight -> weight).sum();
    return held.entrySet().stream()
        .filter(entry -> entry.getValue() >= share * total)
        .map(Map.Entry::getKey)
        .max(Comparator.comparingInt(synset -> synset.ancestors().size()))
        .filter(
            synset ->
                synset.ancestors().size() > 4
                    || synset.lexicographerFile() == 14
                    || NameClass.isClass(synset));
  }

  static Optional<Synset> consensus(List<Synset> classes) {
    Map<Synset, Double> weights = new TreeMap<>();
    classes.forEach(synset -> weights.merge(synset, 1.0, Double::sum));
    return consensus(weights, 0.51);
  }
}
