package org.framesense.wordnet;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.framesense.store.DataFolders;
import org.framesense.store.Source;
import org.framesense.store.TextFiles;

/** The versions of WordNet whose ids can be converted to 3.0 through the interlingual index. */
public enum WordNetVersion {
  V1_6("16"),
  V2_0("20"),
  V3_0("30"),
  V3_1("31");

  private final String digits;

  WordNetVersion(String digits) {
    this.digits = digits;
  }

  /** The 3.0 synset of each interlingual id, such as {@code i46360}. */
  public static Map<String, Synset> interlingual(DataFolders data) {
    Map<String, Synset> synsets = new HashMap<>();
    V3_0.forEachRow(
        data,
        row -> WordNet.synset(row[1].strip()).ifPresent(synset -> synsets.put(row[0], synset)));
    return synsets;
  }

  /** Looks up the 3.0 synset of an id of this version, written like {@code 02084071-n}. */
  public Function<String, Optional<Synset>> converter(DataFolders data) {
    if (this == V3_0) {
      return WordNet::synset;
    }
    Map<String, Synset> interlingual = interlingual(data);
    Map<String, Synset> synsets = new HashMap<>();
    Map<String, Double> confidences = new HashMap<>();
    forEachRow(
        data,
        row -> {
          String id = row[1].strip().replace("-s", "-a");
          double confidence = row.length > 2 ? Double.parseDouble(row[2]) : 1;
          Synset synset = interlingual.get(row[0]);
          if (synset != null && confidence > confidences.getOrDefault(id, 0.0)) {
            confidences.put(id, confidence);
            synsets.put(id, synset);
          }
        });
    return id -> Optional.ofNullable(synsets.get(id.replace("-s", "-a")));
  }

  private void forEachRow(DataFolders data, Consumer<String[]> consumer) {
    Path folder = data.require(Source.CILI);
    String name = "ili-map-pwn" + digits + ".tab";
    TextFiles.forEachRow(
        Stream.of("older", "older-wn-mappings")
            .map(older -> folder.resolve(older).resolve(name))
            .filter(Files::exists)
            .findFirst()
            .orElse(folder.resolve(name)),
        2,
        consumer);
  }

  @Override
  public String toString() {
    return digits.charAt(0) + "." + digits.charAt(1);
  }
}
