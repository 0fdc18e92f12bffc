package org.framesense.link;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.framesense.store.TextFiles;
import org.framesense.wordnet.Synset;

/** Reads BabelNet's table of synsets and Wikipedia pages. It may be used, but may not ship. */
final class BabelNetExport {
  private static final Pattern OFFSET = Pattern.compile("(\\d{8})n");

  private BabelNetExport() {}

  /** Gives each page's title and synset, and those of its redirects if asked to. */
  static void read(Path file, boolean withRedirects, BiConsumer<String, Synset> consumer) {
    TextFiles.forEachRow(
        file,
        4,
        row -> {
          Matcher offset = OFFSET.matcher(row[1]);
          if (!row[0].startsWith("bn:")) {
            throw new IllegalArgumentException(
                "expected a BabelNet id, found " + StringUtils.abbreviate(row[0], 30));
          }
          if (offset.find()) {
            Synset synset = Synset.of(offset.group(1) + "-n");
            Arrays.stream(row)
                .filter(
                    field ->
                        field.startsWith("WIKI:EN:")
                            || (withRedirects && field.startsWith("WIKIRED:EN:")))
                .forEach(
                    field ->
                        consumer.accept(
                            Titles.canonical(StringUtils.substringAfter(field, ":EN:")), synset));
          }
        });
  }

  /** For each page and redirect, in lower case, the page. */
  static Map<String, String> redirects(Path file) {
    Map<String, String> pages = new HashMap<>();
    TextFiles.forEachRow(
        file,
        4,
        row -> {
          Function<String, Stream<String>> titles =
              prefix ->
                  Arrays.stream(row)
                      .filter(field -> field.startsWith(prefix))
                      .map(
                          field ->
                              Titles.canonical(field.substring(prefix.length()))
                                  .toLowerCase(Locale.ROOT));
          titles
              .apply("WIKI:EN:")
              .limit(1)
              .forEach(
                  page -> {
                    pages.put(page, page);
                    titles
                        .apply("WIKIRED:EN:")
                        .forEach(redirect -> pages.putIfAbsent(redirect, page));
                  });
        });
    return pages;
  }
}
