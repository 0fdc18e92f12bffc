package org.framesense.link;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.framesense.neural.Encodings;
import org.framesense.neural.Vectors;
import org.framesense.text.Span;
import org.framesense.text.Tokenizer;

/** Says what pages are about: their titles, and the articles that link to them, as embeddings. */
final class PageTopics {
  private static final int LONGEST_ABOUT = 24;
  private static final int MOST_USES = 40;

  /** One link to a page. */
  record Use(LinkCorpus.Article article, LinkCorpus.Line line, Span anchor) {}

  private final Encodings encodings;
  private final Map<String, List<Use>> uses = new HashMap<>();
  private final Map<String, float[]> articleTopics = new HashMap<>();

  PageTopics(LinkCorpus corpus, Encodings encodings) {
    this.encodings = encodings;
    corpus.articles().stream()
        .filter(article -> !article.heldOut())
        .forEach(
            article ->
                article
                    .lines()
                    .forEach(
                        line ->
                            line.links()
                                .forEach(
                                    link ->
                                        uses.computeIfAbsent(
                                                link.title(), unused -> new ArrayList<>())
                                            .add(new Use(article, line, link.span())))));
  }

  List<Use> uses(String title) {
    return uses.getOrDefault(title, List.of());
  }

  float[] ofText(String text) {
    return encodings
        .encode(Tokenizer.words(text).stream().limit(LONGEST_ABOUT).toList())
        .sentence();
  }

  /** The zero vector for a page that no sentence links to. */
  float[] ofLinkingArticles(String title) {
    return Vectors.centroid(
        uses(title).stream()
            .map(use -> use.article().about())
            .distinct()
            .limit(MOST_USES)
            .map(about -> articleTopics.computeIfAbsent(about, this::ofText)));
  }

  /** A title tells more than the few articles that link to a rare page. */
  float[] ofPage(String title) {
    float[] topic = ofText(title);
    Vectors.addScaled(
        topic, ofLinkingArticles(title), Math.min(1.2f, 0.4f + 0.2f * uses(title).size()));
    return Vectors.normalised(topic);
  }
}
