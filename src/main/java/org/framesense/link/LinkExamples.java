package org.framesense.link;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.framesense.neural.ChooserTrainer.Example;
import org.framesense.neural.Encodings;
import org.framesense.sense.SenseTagger;
import org.framesense.store.Batches;
import org.framesense.text.Document;
import org.framesense.text.LinkLabel;
import org.framesense.text.PosTagger;
import org.framesense.text.Sentence;
import org.framesense.text.SentenceSplitter;
import org.framesense.text.Span;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.WordNetSense;

/** What the ranker learns from: editors' links, and the everyday nouns that editors do not link. */
final class LinkExamples {
  private static final int SENTENCES_PER_ARTICLE = 20;
  private static final int MOST_COPIES = 40;

  private final LinkContext context;
  private final Encodings encodings;

  LinkExamples(LinkContext context, Encodings encodings) {
    this.context = context;
    this.encodings = encodings;
  }

  /** The text, split and tagged, with senses and with those of the links that fit its tokens. */
  static List<Sentence> analyse(String text, List<LinkLabel> links, Encodings encodings) {
    return SentenceSplitter.split(text).stream()
        .map(
            plain ->
                withSenses(plain, encodings)
                    .withLinks(
                        links.stream()
                            .filter(
                                link ->
                                    plain.span().contains(link.span())
                                        && plain.range(link.span()).size() > 0)
                            .toList()))
        .toList();
  }

  static Sentence withSenses(Sentence plain, Encodings encodings) {
    Sentence tagged = PosTagger.load(null).retag(plain, encodings);
    return tagged.withSenses(SenseTagger.load(null).tag(tagged, encodings.encode(tagged.words())));
  }

  List<Example> ofArticle(LinkCorpus.Article article, LinkCorpus corpus) {
    StringBuilder text = new StringBuilder();
    List<LinkLabel> links = new ArrayList<>();
    article.lines().stream()
        .limit(SENTENCES_PER_ARTICLE)
        .forEach(
            line -> {
              line.links()
                  .forEach(
                      link ->
                          links.add(
                              new LinkLabel(
                                  new Span(
                                      text.length() + link.span().begin(),
                                      text.length() + link.span().end()),
                                  link.title(),
                                  null,
                                  null,
                                  null)));
              text.append(line.text()).append("\n\n");
            });
    List<Sentence> sentences = analyse(text.toString(), links, encodings);
    Passage passage = context.passage(sentences, context.spots(sentences), encodings);
    List<Example> examples = new ArrayList<>();
    for (Sentence sentence : sentences) {
      for (LinkLabel link : sentence.links()) {
        Spot spot =
            Spot.of(sentence, sentence.range(link.span()), context.tables()).without(link.title());
        List<Example> one = new ArrayList<>();
        add(passage, spot, page -> page.title().equals(link.title()), one);
        // Without the copies, the ranker would learn that "Spain" is a football team as often as a
        // country.
        long copies =
            Math.min(
                MOST_COPIES,
                Math.round(corpus.linksRepresented(link.span().in(text.toString()), link.title())));
        LongStream.range(0, copies).forEach(unused -> examples.addAll(one));
      }
    }
    return examples;
  }

  /**
   * A noun of SemCor belongs to the page of its sense. Failing that, a first sense belongs to the
   * page with its name, and any other sense to none.
   */
  List<Example> ofEverydayNouns(Document text, Encodings states) {
    List<Example> examples = new ArrayList<>();
    for (List<Sentence> gold : Batches.of(text.sentences(), Linker.PASSAGE)) {
      Map<Span, WordNetSense> senses = new HashMap<>();
      gold.forEach(
          sentence -> sentence.senses().forEach(label -> senses.put(label.span(), label.sense())));
      List<Sentence> sentences =
          gold.stream().map(sentence -> withSenses(sentence, states)).toList();
      List<Spot> spots = context.spots(sentences);
      Passage passage = context.passage(sentences, spots, states);
      for (Spot spot : spots) {
        WordNetSense sense = senses.get(spot.span());
        if (sense != null && sense.synset().pos() == Pos.NOUN && !spot.isName()) {
          List<Page> aligned =
              spot.targets().stream()
                  .map(LinkTables.Target::page)
                  .filter(page -> page.aligned() && sense.synset().equals(page.synset()))
                  .toList();
          Predicate<Page> named = page -> page.title().equalsIgnoreCase(sense.lemma());
          add(
              passage,
              spot,
              aligned.isEmpty()
                  ? named.and(unused -> sense.rank() == 1)
                  : aligned.stream().anyMatch(named) ? named : aligned::contains,
              examples);
        }
      }
    }
    return examples;
  }

  private static void add(
      Passage passage, Spot spot, Predicate<Page> right, List<Example> examples) {
    if (!spot.targets().isEmpty()) {
      examples.add(
          new Example(
              passage.features(spot),
              IntStream.range(0, spot.targets().size())
                  .filter(i -> right.test(spot.targets().get(i).page()))
                  .boxed()
                  .collect(toSet())));
    }
  }
}
