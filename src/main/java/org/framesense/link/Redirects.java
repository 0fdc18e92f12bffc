package org.framesense.link;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.framesense.store.Counts;
import org.framesense.wordnet.Morphology;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetSense;

/** Guesses which link targets are redirects, since the link corpus does not resolve them. */
final class Redirects {
  private final Map<String, Counts<String>> anchorsByTitle;
  private final Set<String> articles;
  private final Map<String, Counts<String>> titlesByAnchor = new HashMap<>();
  private final Map<String, String> bestSpelling = new HashMap<>();

  /** Takes each target's anchors, and titles that are known to be articles. */
  Redirects(Map<String, Counts<String>> anchorsByTitle, Set<String> articles) {
    this.anchorsByTitle = anchorsByTitle;
    this.articles = articles;
    anchorsByTitle.forEach(
        (title, anchors) -> {
          anchors
              .atLeast(1)
              .forEach(
                  anchor ->
                      titlesByAnchor
                          .computeIfAbsent(Titles.key(anchor), unused -> new Counts<>())
                          .add(title, anchors.get(anchor)));
          bestSpelling.merge(Titles.key(title), title, (a, b) -> weight(b) > weight(a) ? b : a);
        });
  }

  String resolve(String title) {
    return step(step(title));
  }

  private String step(String title) {
    String key = Titles.key(title);
    String spelling = bestSpelling.getOrDefault(key, title);
    boolean sameButForCase =
        title.contains(" ") && Titles.qualifier(title).equals(Titles.qualifier(spelling));
    if (!spelling.equals(title) && sameButForCase && !articles.contains(title)) {
      return spelling;
    }
    if (articles.contains(title) || !Titles.qualifier(title).isEmpty()) {
      return title;
    }
    for (String lemma : Morphology.lemmas(key, Pos.NOUN)) {
      if (links(Titles.canonical(lemma)) > links(title)) {
        return Titles.canonical(lemma);
      }
    }
    // Editors pipe other words to an article, seldom to a redirect, and pipe its name to its
    // article.
    Counts<String> own = anchorsByTitle.getOrDefault(title, new Counts<>());
    int plain =
        own.atLeast(1).filter(anchor -> Titles.key(anchor).equals(key)).mapToInt(own::get).sum();
    Counts<String> rivals = titlesByAnchor.getOrDefault(key, new Counts<>());
    return rivals.ranked().stream()
        .filter(rival -> !rival.equals(title))
        .findFirst()
        .filter(
            rival ->
                plain >= 0.8 * links(title)
                    && links(rival) >= 2 * links(title)
                    && rivals.get(rival) >= 0.1 * plain
                    && rivals.get(rival) >= 0.6 * (rivals.total() - plain)
                    && canBeSynonym(title, rival))
        .orElse(title);
  }

  /** "House" is no redirect to "House music", but "Movie" may be one to "Film". */
  private static boolean canBeSynonym(String title, String rival) {
    List<WordNetSense> senses = WordNet.senses(title.toLowerCase(Locale.ROOT), Pos.NOUN);
    return senses.isEmpty()
        ? Titles.qualifier(rival).isEmpty()
        : Titles.qualifier(rival).isEmpty()
            && senses.get(0).synset().lemmas().contains(rival.toLowerCase(Locale.ROOT));
  }

  private int links(String title) {
    Counts<String> anchors = anchorsByTitle.get(title);
    return anchors == null ? 0 : anchors.total();
  }

  private int weight(String title) {
    return links(title) * (articles.contains(title) ? 5 : 1);
  }
}
