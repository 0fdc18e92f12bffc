package org.framesense.link;

import static java.util.Objects.requireNonNull;
import static org.framesense.neural.Vectors.flag;
import static org.framesense.neural.Vectors.logCount;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.apache.commons.lang3.StringUtils;
import org.framesense.neural.ByteMatrix;
import org.framesense.neural.Encodings;
import org.framesense.neural.Projection;
import org.framesense.neural.Vectors;
import org.framesense.text.SenseLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.wordnet.Synset;

/** Some neighbouring sentences as the context of their mentions, and the features that follow. */
final class Passage {
  private final ByteMatrix vectors;
  private final Map<Span, float[]> sentenceTopics = new HashMap<>();
  private final float[] topic;
  private final Set<String> words = new HashSet<>();

  /** The likeliest page of each distinct mention, weighted by how sure and how rare it is. */
  private final Map<String, float[]> votes = new HashMap<>();

  private final float[] allVotes;
  private final Map<String, Set<String>> mentionsByPage = new HashMap<>();

  Passage(
      List<Sentence> sentences,
      List<Spot> spots,
      Encodings encodings,
      Projection projection,
      ByteMatrix vectors) {
    this.vectors = vectors;
    float[] sum = new float[projection.width()];
    for (Sentence sentence : sentences) {
      float[] own = projection.apply(encodings.encode(sentence.words()).sentence());
      sentenceTopics.put(sentence.span(), own);
      Vectors.addScaled(sum, own, 1);
      sentence.tokens().stream()
          .filter(token -> token.tag().pos() != null)
          .forEach(token -> words.add(token.lowerLemma()));
    }
    topic = Vectors.normalised(sum);
    allVotes = new float[projection.width()];
    spots.forEach(this::vote);
  }

  private void vote(Spot spot) {
    spot.commonest()
        .ifPresent(
            page -> {
              mentionsByPage
                  .computeIfAbsent(page.title(), unused -> new HashSet<>())
                  .add(key(spot));
              if (page.vector() >= 0 && !votes.containsKey(key(spot))) {
                float[] vote = new float[allVotes.length];
                float sure =
                    (float) spot.targets().stream().mapToInt(Passage::links).max().orElse(0)
                        / (links(spot) + 1);
                Vectors.addScaled(
                    vote,
                    vectors.row(page.vector()),
                    sure * (float) Math.sqrt(spot.linkProbability()));
                Vectors.addScaled(allVotes, vote, 1);
                votes.put(key(spot), vote);
              }
            });
  }

  /** A row for each of the spot's targets. */
  List<float[]> features(Spot spot) {
    float[] otherVotes = allVotes.clone();
    Vectors.addScaled(otherVotes, votes.getOrDefault(key(spot), new float[allVotes.length]), -1);
    List<float[]> contexts =
        List.of(
            requireNonNull(sentenceTopics.get(spot.sentence().span())),
            topic,
            Vectors.normalised(otherVotes));
    List<String> forms = spot.forms().stream().map(Titles::key).toList();
    Tag last = spot.sentence().tag(spot.range().last());
    float[] shared = {
      flag(spot.isName()),
      flag(last == Tag.NOUN),
      flag(spot.isPerson()),
      flag(spot.hasClassOnly()),
      flag(spot.range().size() > 1),
      logCount(links(spot)),
      logCount(spot.targets().size()),
      (float) Math.log(spot.linkProbability() + 0.002),
      flag(spot.linkProbability() == 0)
    };
    return spot.targets().stream()
        .map(
            target ->
                Vectors.concat(
                    shared,
                    counts(spot, target),
                    wording(forms, target.page()),
                    meaning(spot, target.page()),
                    context(target.page(), contexts)))
        .toList();
  }

  private static float[] counts(Spot spot, LinkTables.Target target) {
    boolean capitalised =
        spot.sentence().token(spot.range().from()).isCapitalised()
            && spot.sentence().tag(spot.range().last()) != Tag.NOUN;
    ToIntFunction<LinkTables.Target> inCase =
        capitalised ? LinkTables.Target::capitalised : LinkTables.Target::lower;
    float share = (links(target) + 0.2f) / (links(spot) + 1);
    float shareInCase =
        (inCase.applyAsInt(target) + share) / (spot.targets().stream().mapToInt(inCase).sum() + 1);
    return new float[] {
      logCount(links(target)),
      share,
      (float) Math.log(share),
      shareInCase,
      (float) Math.log(shareInCase),
      logCount(target.page().links()),
      Math.min(1, (float) links(target) / (target.page().links() + 1)),
      target.page().nameShare(),
      flag(capitalised)
    };
  }

  private float[] wording(List<String> forms, Page page) {
    String title = Titles.key(page.title());
    Set<String> extra = Titles.words(page.title());
    forms.forEach(form -> extra.removeAll(List.of(StringUtils.split(form))));
    return new float[] {
      flag(forms.get(0).equals(title)),
      flag(forms.contains(title)),
      flag(forms.contains(Titles.key(Titles.bare(page.title())))),
      flag(page.title().endsWith(")")),
      flag(page.title().contains(", ")),
      logCount(extra.size()),
      flag(title.chars().anyMatch(Character::isDigit)),
      (float) extra.stream().filter(words::contains).count() / Math.max(1, extra.size()),
      logCount(
          (double)
              mentionsByPage.getOrDefault(page.title(), Set.of()).stream()
                  .filter(other -> !forms.contains(other))
                  .count())
    };
  }

  private static float[] meaning(Spot spot, Page page) {
    Synset synset = page.synset();
    SenseLabel sense = spot.sense();
    if (synset == null || sense == null) {
      return new float[] {flag(page.aligned()), flag(synset != null), 0, 0, 0, 0, 0, 0};
    }
    float sure = Objects.requireNonNullElse(sense.score(), 1.0).floatValue();
    boolean same = page.aligned() && synset.equals(sense.synset());
    boolean otherSense = page.aligned() && !same && synset.lemmas().contains(sense.sense().lemma());
    boolean sameKind =
        synset.lexicographerFile() == sense.synset().lexicographerFile()
            || synset.isA(sense.synset());
    return new float[] {
      flag(page.aligned()),
      1,
      flag(same),
      flag(same) * sure,
      flag(otherSense),
      flag(otherSense) * sure,
      flag(sameKind) * sure,
      flag(!sameKind) * sure
    };
  }

  private float[] context(Page page, List<float[]> contexts) {
    if (page.vector() < 0) {
      return new float[contexts.size() + 1];
    }
    float[] vector = vectors.row(page.vector());
    return new float[] {
      1,
      Vectors.dot(vector, contexts.get(0)),
      Vectors.dot(vector, contexts.get(1)),
      Vectors.dot(vector, contexts.get(2))
    };
  }

  private static String key(Spot spot) {
    return Titles.key(spot.sentence().phrase(spot.range()));
  }

  private static int links(LinkTables.Target target) {
    return target.lower() + target.capitalised();
  }

  private static int links(Spot spot) {
    return spot.targets().stream().mapToInt(Passage::links).sum();
  }
}
