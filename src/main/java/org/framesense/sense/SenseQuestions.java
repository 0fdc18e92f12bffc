package org.framesense.sense;

import static org.framesense.neural.Vectors.flag;
import static org.framesense.neural.Vectors.logCount;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.framesense.neural.Encoding;
import org.framesense.neural.Question;
import org.framesense.neural.RankingNetwork;
import org.framesense.neural.Vectors;
import org.framesense.text.MentionVector;
import org.framesense.text.Names;
import org.framesense.text.Range;
import org.framesense.text.Sentence;
import org.framesense.text.WordShapes;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNetSense;

/** Puts the mentions of one sentence to the ranker. The senses are a question's first answers. */
final class SenseQuestions {
  static final RankingNetwork NETWORK = new RankingNetwork(640, 192, 0.4f);
  private static final int SENSE_FEATURES = 19;

  private final SenseRows rows;
  private final Sentence sentence;
  private final Encoding encoding;
  private final SensePrior prior;
  private final boolean caseMatters;

  SenseQuestions(SenseRows rows, Sentence sentence, Encoding encoding, SensePrior prior) {
    this.rows = rows;
    this.sentence = sentence;
    this.encoding = encoding;
    this.prior = prior;
    caseMatters = WordShapes.caseMatters(sentence);
  }

  Question about(Mention mention) {
    List<WordNetSense> ranked = prior.ranked(mention.senses());
    int total = mention.senses().stream().mapToInt(prior::count).sum();
    float[] shared = mentionFeatures(mention, total);
    List<Question.Answer> answers = new ArrayList<>();
    for (WordNetSense sense : mention.senses()) {
      answers.add(
          new Question.Answer(
              rows.of(sense.synset()),
              Vectors.concat(shared, senseFeatures(mention, sense, ranked.indexOf(sense), total))));
    }
    float[] notASense = Vectors.concat(shared, new float[SENSE_FEATURES]);
    if (mention.kind() == Mention.Kind.OPTIONAL) {
      answers.add(new Question.Answer(rows.noSense(mention.phrase().entry()), notASense));
    } else if (mention.kind() == Mention.Kind.NAME) {
      IntStream.rangeClosed(SenseRows.LEXICOGRAPHER_FILES, SenseRows.OTHER_NAME)
          .forEach(row -> answers.add(new Question.Answer(row, notASense)));
    }
    return new Question(MentionVector.of(sentence, encoding, mention.phrase()), answers);
  }

  private float[] mentionFeatures(Mention mention, int total) {
    Range range = mention.range();
    return Vectors.concat(
        sentence.tag(range.from()).oneHot(),
        sentence.tag(range.last()).oneHot(),
        new float[] {
          flag(mention.kind() == Mention.Kind.NAME),
          flag(mention.kind() == Mention.Kind.OPTIONAL),
          flag(mention.phrase().size() > 1),
          flag(mention.phrase().size() > 2),
          flag(mention.phrase().parts().size() > 1),
          logCount(total),
          logCount(mention.senses().size()),
          flag(caseMatters && WordShapes.isMarkedCapital(sentence, range.from())),
          flag(caseMatters && !sentence.token(range.from()).isCapitalised()),
          flag(Names.isTitle(sentence, range.from() - 1)),
          flag(mention.senses().stream().anyMatch(WordNetSense::isCapitalised))
        });
  }

  private float[] senseFeatures(Mention mention, WordNetSense sense, int rank, int total) {
    Synset synset = sense.synset();
    List<WordNetSense> members = synset.senses();
    int count = prior.count(sense);
    boolean ranked = rank >= 0;
    double share = (count + 0.5) / (total + 0.5 * mention.senses().size());
    return Vectors.concat(
        Vectors.oneHot(synset.pos().index(), 4),
        new float[] {
          1,
          flag(ranked),
          flag(rank == 0),
          ranked ? 1f / (1 + rank) : 0,
          logCount(count),
          ranked ? (float) Math.log(share) / 2 : 0,
          ranked ? (float) share : 0,
          flag(sense.isCapitalised()),
          flag(synset.isInstance()),
          flag(synset.lexicographerFile() == 18),
          flag(members.get(0).equals(sense)) * flag(synset.isInstance()),
          logCount(members.size()),
          flag(sense.lemma().equals(mention.phrase().entry())),
          flag(sense.lemma().equalsIgnoreCase(sentence.phrase(mention.range()))),
          flag(mention.senses().size() == 1)
        });
  }
}
