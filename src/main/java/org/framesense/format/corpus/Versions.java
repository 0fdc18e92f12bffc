package org.framesense.format.corpus;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.framesense.store.DataFolders;
import org.framesense.store.InputException;
import org.framesense.store.Source;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNetVersion;
import org.jspecify.annotations.Nullable;

/** Settles which version of WordNet a file's ids are of, and converts them to 3.0. */
public final class Versions {
  /** The right version fits nearly all ids, and a wrong one about one in a hundred. */
  private static final double LEAST_FITTING = 0.5;

  private static final List<WordNetVersion> LIKELIEST_FIRST =
      List.of(WordNetVersion.V3_0, WordNetVersion.V1_6, WordNetVersion.V3_1, WordNetVersion.V2_0);

  private final @Nullable WordNetVersion named;
  private final DataFolders data;
  private final Map<WordNetVersion, Function<String, Optional<Synset>>> converters =
      new ConcurrentHashMap<>();

  /** A named version is checked against the ids; without one, each is tried. */
  public Versions(@Nullable WordNetVersion named, DataFolders data) {
    this.named = named;
    this.data = data;
  }

  /** For a second reading, which needs only the places of the words. */
  public static Versions ignoring() {
    return new Versions(null, new DataFolders(List.of()));
  }

  /**
   * An English word must also be a member of its synset, which exposes an id that fits by chance.
   */
  Function<String, Optional<Synset>> converter(
      String file, List<TaggedWords.Claim> claims, boolean english) {
    if (data.roots().isEmpty()) {
      Optional<Synset> any = Optional.of(new Synset(0));
      return id -> any;
    }
    for (WordNetVersion version : named == null ? LIKELIEST_FIRST : List.of(named)) {
      if (version != WordNetVersion.V3_0 && data.find(Source.CILI).isEmpty()) {
        throw new InputException(
            file,
            "its ids are not of WordNet 3.0, and converting them needs the CILI data; "
                + Source.CILI.advice());
      }
      Function<String, Optional<Synset>> converter =
          converters.computeIfAbsent(version, unused -> version.converter(data));
      long fitting =
          claims.stream()
              .filter(
                  claim ->
                      converter
                          .apply(claim.id())
                          .filter(
                              synset ->
                                  !english
                                      || named != null
                                      || claim.lemma().isEmpty()
                                      || synset.lemmas().contains(claim.lemma()))
                          .isPresent())
              .count();
      if (fitting >= LEAST_FITTING * claims.size()) {
        return converter;
      }
    }
    throw new InputException(
        file,
        named == null
            ? "its ids and lemmas fit none of WordNet 1.6, 2.0, 3.0 and 3.1; name the version with --wordnet and the language with --language"
            : "most of its ids are not of WordNet " + named);
  }
}
