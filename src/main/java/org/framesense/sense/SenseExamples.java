package org.framesense.sense;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.framesense.format.DocumentBuilder;
import org.framesense.neural.Encodings;
import org.framesense.neural.RankerTrainer.Example;
import org.framesense.text.Document;
import org.framesense.text.Names;
import org.framesense.text.PosTagger;
import org.framesense.text.SenseLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.text.Tokenizer;
import org.framesense.wordnet.Morphology;
import org.framesense.wordnet.NameClass;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Relation;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetSense;

/** Turns SemCor and WordNet's example sentences into questions with their right answers. */
final class SenseExamples {
  /** A mention whose question is still to be built. */
  record Labelled(Sentence sentence, Mention mention, Set<Integer> right, SensePrior prior) {
    Example example(SenseRows rows, Encodings encodings) {
      return new Example(
          new SenseQuestions(rows, sentence, encodings.encode(sentence.words()), prior)
              .about(mention),
          right);
    }

    Stream<Synset> rightSynsets() {
      return right.stream()
          .sorted()
          .filter(answer -> answer < mention.senses().size())
          .map(answer -> mention.senses().get(answer).synset());
    }
  }

  private static final int MOST_NEIGHBOURS = 40;

  private final PosTagger tagger = PosTagger.load(null);
  private final Encodings encodings;

  SenseExamples(Encodings encodings) {
    this.encodings = encodings;
  }

  List<Labelled> ofText(Document text, Random random) {
    SensePrior prior = SensePrior.without(text, random);
    List<Labelled> labelled = new ArrayList<>();
    for (Sentence gold : text.sentences()) {
      Sentence sentence = tagger.tag(gold, encodings);
      List<Mention> mentions = new ArrayList<>(Mentions.multiwords(sentence));
      mentions.removeIf(
          multiword -> multiword.range().indices().allMatch(i -> sentence.tag(i) == Tag.PROPN));
      IntStream.range(0, sentence.size())
          .filter(i -> sentence.tag(i) != Tag.PROPN)
          .forEach(i -> Mentions.word(sentence, i).ifPresent(mentions::add));
      Names.in(sentence).forEach(name -> mentions.add(Mentions.name(sentence, name)));
      for (Mention mention : mentions) {
        boolean judged =
            !SemCor.isVerbsOnly(text)
                || mention.senses().stream().anyMatch(sense -> sense.synset().pos() == Pos.VERB);
        Set<Integer> right = judged ? right(sentence, mention) : Set.of();
        if (!right.isEmpty()
            && (mention.kind() != Mention.Kind.WORD || mention.senses().size() > 1)) {
          labelled.add(new Labelled(sentence, mention, right, prior));
        }
      }
    }
    return labelled;
  }

  private static Set<Integer> right(Sentence sentence, Mention mention) {
    Span span = sentence.span(mention.range());
    List<SenseLabel> labels =
        sentence.senses().stream().filter(label -> label.span().overlaps(span)).toList();
    Set<Integer> right =
        labels.stream()
            .map(label -> mention.senses().indexOf(label.sense()))
            .filter(index -> index >= 0)
            .collect(toSet());
    int count = mention.senses().size();
    if (!right.isEmpty() || mention.kind() == Mention.Kind.WORD) {
      return right;
    }
    if (mention.kind() == Mention.Kind.OPTIONAL) {
      return mention.phrase().size() > 1 || labels.isEmpty() ? Set.of(count) : Set.of();
    }
    List<NameClass> classes = List.of(NameClass.values());
    return labels.isEmpty()
        ? Set.of(count + classes.size())
        : IntStream.range(0, classes.size())
            .filter(
                i ->
                    labels.stream()
                        .anyMatch(
                            label -> label.span().contains(span) && isOf(label, classes.get(i))))
            .mapToObj(i -> count + i)
            .collect(toSet());
  }

  private static boolean isOf(SenseLabel label, NameClass nameClass) {
    return label.synset().equals(nameClass.synset());
  }

  /** The synset's own examples, as far as they use an ambiguous member. */
  List<Labelled> ofExamples(Synset synset) {
    return synset.examples().stream()
        .flatMap(example -> uses(Tokenizer.words(example), 0, List.of(synset)))
        .toList();
  }

  /** A definition names the synset's neighbours: the "tree" in that of "oak" is its hypernym. */
  List<Labelled> ofDefinition(Synset synset) {
    List<String> words = Glosses.words(synset);
    List<Synset> neighbours =
        Stream.concat(
                synset.related(Relation.values()).stream(),
                synset.ancestors().stream().skip(1).limit(3))
            .distinct()
            .limit(MOST_NEIGHBOURS)
            .toList();
    return uses(words, words.indexOf(":"), neighbours).toList();
  }

  /** The ambiguous words from an index on that have one of the synsets among their senses. */
  private Stream<Labelled> uses(List<String> words, int from, List<Synset> synsets) {
    DocumentBuilder text = new DocumentBuilder();
    Map<Integer, Synset> found = new TreeMap<>();
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i).toLowerCase(Locale.ROOT);
      Optional<WordNetSense> sense =
          i < from || word.length() < 2
              ? Optional.empty()
              : synsets.stream()
                  .map(Synset::pos)
                  .distinct()
                  .flatMap(
                      pos ->
                          Morphology.lemmas(word, pos).stream()
                              .map(lemma -> WordNet.senses(lemma, pos)))
                  .filter(senses -> senses.size() > 1)
                  .flatMap(List::stream)
                  .filter(candidate -> synsets.contains(candidate.synset()))
                  .findFirst();
      text.add(
          words.get(i),
          sense.map(WordNetSense::lemma).orElse(""),
          sense.map(known -> Tag.of(known.synset().pos())).orElse(Tag.NONE));
      if (sense.isPresent()) {
        found.put(i, sense.get().synset());
      }
    }
    if (found.isEmpty()) {
      return Stream.empty();
    }
    text.endSentence(plain -> tagger.tag(plain, encodings));
    Sentence sentence = text.build("").sentences().get(0);
    return found.keySet().stream()
        .flatMap(i -> Mentions.word(sentence, i).stream())
        .map(
            mention ->
                new Labelled(
                    sentence,
                    new Mention(mention.phrase(), Mention.Kind.WORD, mention.senses()),
                    IntStream.range(0, mention.senses().size())
                        .filter(i -> synsets.contains(mention.senses().get(i).synset()))
                        .boxed()
                        .collect(toSet()),
                    SensePrior.NONE));
  }
}
