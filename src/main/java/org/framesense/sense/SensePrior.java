package org.framesense.sense;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.framesense.store.Counts;
import org.framesense.text.Document;
import org.framesense.text.SenseLabel;
import org.framesense.wordnet.WordNetSense;

/** How often a word has each of its senses, and in which order they rank. */
interface SensePrior {
  /** WordNet's own counts and order. */
  SensePrior WORDNET =
      new SensePrior() {
        @Override
        public int count(WordNetSense sense) {
          return sense.tagCount();
        }

        @Override
        public List<WordNetSense> ranked(List<WordNetSense> senses) {
          return senses;
        }
      };

  /** For sentences that are no sample of running text, such as a dictionary's examples. */
  SensePrior NONE =
      new SensePrior() {
        @Override
        public int count(WordNetSense sense) {
          return 0;
        }

        @Override
        public List<WordNetSense> ranked(List<WordNetSense> senses) {
          return List.of();
        }
      };

  int count(WordNetSense sense);

  /** Takes the senses in WordNet's order. */
  List<WordNetSense> ranked(List<WordNetSense> senses);

  /**
   * The prior as it would be had this text not been tagged. WordNet's counts and ranks come from
   * SemCor, so on SemCor they give the answer away, and a model trained so trusts them too much.
   */
  static SensePrior without(Document text, Random random) {
    Counts<WordNetSense> own =
        Counts.of(
            text.sentences().stream()
                .flatMap(sentence -> sentence.senses().stream())
                .map(SenseLabel::sense));
    return new SensePrior() {
      @Override
      public int count(WordNetSense sense) {
        return Math.max(0, sense.tagCount() - own.get(sense));
      }

      @Override
      public List<WordNetSense> ranked(List<WordNetSense> senses) {
        List<WordNetSense> order = new ArrayList<>(senses);
        for (WordNetSense sense : senses) {
          // Its place among the untagged senses is lost. Lexicographers put likely ones first.
          if (own.get(sense) > 0 && count(sense) == 0 && random.nextDouble() > 0.25) {
            order.remove(sense);
            order.add(random.nextInt(senses.size()), sense);
          }
        }
        order.sort(Comparator.comparingInt(sense -> -count(sense)));
        return order;
      }
    };
  }
}
