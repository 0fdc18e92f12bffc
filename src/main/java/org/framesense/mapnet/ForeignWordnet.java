package org.framesense.mapnet;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.framesense.store.CorpusFolder;
import org.framesense.store.DataFolders;
import org.framesense.store.InputException;
import org.framesense.store.Source;
import org.framesense.store.TextFiles;
import org.framesense.text.Languages;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetSense;
import org.framesense.wordnet.WordNetVersion;

/** The lemmas that another language has for WordNet's synsets. */
public record ForeignWordnet(Map<Synset, Set<String>> lemmas) {
  private static final Pattern SQL_ROW =
      Pattern.compile(
          "(?i)INSERT INTO \\S+ VALUES \\([\"']([nvar])#(\\w+)[\"'], ?(?:\"([^\"]*)\"|'((?:[^'\\\\]|\\\\.|'')*+)'|NULL),.*");

  /** WordNet's own lemmas. */
  public static ForeignWordnet english() {
    Map<Synset, Set<String>> lemmas = new TreeMap<>();
    WordNet.synsets()
        .forEach(
            synset ->
                lemmas.put(
                    synset,
                    new LinkedHashSet<>(
                        synset.senses().stream().map(WordNetSense::spelling).toList())));
    return new ForeignWordnet(lemmas);
  }

  /** A language of the Open Multilingual Wordnet, by its code of two or three letters. */
  public static ForeignWordnet of(String language, DataFolders data) {
    Path omw = data.require(Source.OMW);
    String code = Languages.threeLetters(language);
    try (CorpusFolder folder = new CorpusFolder(omw)) {
      // Of Italian's two wordnets, MultiWordNet is the one in the folder with the language's name.
      return read(
          folder.files("", "wn-data-" + Pattern.quote(code) + "\\.tab").stream()
              .min(Comparator.comparing(file -> !String.valueOf(file.getParent()).endsWith(code)))
              .orElseThrow(
                  () ->
                      new InputException(
                          omw, "has no wordnet for the language \"" + language + "\"")),
          data);
    }
  }

  /** Reads an OMW tab file, or MultiWordNet's SQL dump of synsets, whose ids are of WordNet 1.6. */
  public static ForeignWordnet read(Path file, DataFolders data) {
    ForeignWordnet wordnet = new ForeignWordnet(new TreeMap<>());
    if (TextFiles.read(file).contains("INSERT INTO")) {
      Function<String, Optional<Synset>> converter = WordNetVersion.V1_6.converter(data);
      TextFiles.forEachRow(
          file, 1, row -> wordnet.addSqlRow(String.join(" ", row).strip(), converter));
    } else {
      TextFiles.forEachRow(file, 3, wordnet::addTabRow);
    }
    if (wordnet.lemmas.isEmpty()) {
      throw new InputException(file, "has no lemmas");
    }
    return wordnet;
  }

  private void addTabRow(String[] row) {
    if (!row[0].startsWith("#")
        && row[1].strip().toLowerCase(Locale.ROOT).matches("(\\w+:)?lemma")) {
      add(Synset.of(row[0].strip()), row[2]);
    }
  }

  /** Synsets that only Italian has, and the few that WordNet 3.0 dropped, are passed over. */
  private void addSqlRow(String line, Function<String, Optional<Synset>> converter) {
    Matcher row = SQL_ROW.matcher(line);
    if (row.matches()) {
      String words =
          Objects.requireNonNullElse(row.group(3), Objects.toString(row.group(4), ""))
              .replace("\\'", "'")
              .replace("''", "'");
      converter
          .apply(row.group(2) + "-" + row.group(1))
          .ifPresent(
              synset -> Arrays.stream(StringUtils.split(words)).forEach(word -> add(synset, word)));
    } else if (line.regionMatches(true, 0, "INSERT", 0, 6)) {
      throw new IllegalArgumentException("not a row of MultiWordNet's table of synsets");
    }
  }

  private void add(Synset synset, String written) {
    // "GAP!" marks a concept without a word, and Hebrew marks some lemmas with "!".
    String lemma =
        Normalizer.normalize(
            StringUtils.strip(written.replace('_', ' '), " !"), Normalizer.Form.NFC);
    if (!lemma.isEmpty() && !lemma.matches("(PSEUDO)?GAP")) {
      lemmas.computeIfAbsent(synset, unused -> new LinkedHashSet<>()).add(lemma);
    }
  }
}
