package org.framesense.benchmark;

import static java.util.stream.Collectors.toMap;

import edu.cmu.lti.jawjaw.pobj.POS;
import edu.cmu.lti.lexical_db.ILexicalDatabase;
import edu.cmu.lti.lexical_db.data.Concept;
import edu.cmu.lti.ws4j.RelatednessCalculator;
import edu.cmu.lti.ws4j.impl.JiangConrath;
import edu.cmu.lti.ws4j.impl.Lin;
import edu.cmu.lti.ws4j.impl.WuPalmer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Similarity;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;

/** Our similarity against WS4J's, which ships no database and so gets our WordNet in a hash map. */
final class SimilarityRace implements ILexicalDatabase {
  private static final int PAIRS = 50_000;
  private static final int OUR_PASSES = 40;

  private final List<Synset> nouns =
      WordNet.synsets().filter(synset -> synset.pos() == Pos.NOUN).toList();
  private final Map<String, List<String>> hypernyms =
      nouns.stream()
          .collect(
              toMap(Synset::id, synset -> synset.hypernyms().stream().map(Synset::id).toList()));

  void run(Results results) throws Exception {
    // Nouns with a tag count, for which lin and jcn have work to do.
    List<Synset> seen =
        nouns.stream()
            .filter(synset -> synset.senses().stream().anyMatch(sense -> sense.tagCount() > 0))
            .toList();
    Synset[] ours =
        new Random(1).ints(2 * PAIRS, 0, seen.size()).mapToObj(seen::get).toArray(Synset[]::new);
    Concept[] theirs =
        Arrays.stream(ours).map(synset -> findSynsetBySynset(synset.id())).toArray(Concept[]::new);
    Map<Similarity, RelatednessCalculator> peers =
        new TreeMap<>(
            Map.of(
                Similarity.PATH,
                new edu.cmu.lti.ws4j.impl.Path(this),
                Similarity.WUP,
                new WuPalmer(this),
                Similarity.LIN,
                new Lin(this),
                Similarity.JCN,
                new JiangConrath(this)));
    for (Map.Entry<Similarity, RelatednessCalculator> peer : peers.entrySet()) {
      Similarity measure = peer.getKey();
      double[] sums = new double[2];
      double we =
          PAIRS
              * OUR_PASSES
              / Results.bestSeconds(
                  3,
                  () -> {
                    for (int i = 0; i < PAIRS * OUR_PASSES; i++) {
                      sums[0] += measure.of(ours[i % PAIRS], ours[PAIRS + i % PAIRS]);
                    }
                  });
      double they =
          PAIRS
              / Results.bestSeconds(
                  3,
                  () ->
                      IntStream.range(0, PAIRS)
                          .forEach(
                              i ->
                                  sums[1] +=
                                      peer.getValue()
                                          .calcRelatednessOfSynset(theirs[i], theirs[PAIRS + i])
                                          .getScore()));
      if (sums[0] == 0 || sums[1] == 0) {
        throw new IllegalStateException(measure + " scored nothing");
      }
      results.add(measure + " against WS4J, pairs/s", we, they, "50 or more");
    }
  }

  @Override
  public Collection<String> getHypernyms(String synset) {
    return hypernyms.getOrDefault(synset, List.of());
  }

  @Override
  public Concept findSynsetBySynset(String synset) {
    return new Concept(synset, POS.n);
  }

  @Override
  public String conceptToString(String synset) {
    return synset;
  }

  @Override
  public Concept getMostFrequentConcept(String word, String pos) {
    throw new UnsupportedOperationException("only synsets are compared");
  }

  @Override
  public Collection<Concept> getAllConcepts(String word, String pos) {
    throw new UnsupportedOperationException("only synsets are compared");
  }

  @Override
  public Collection<String> getGloss(Concept synset, String link) {
    throw new UnsupportedOperationException("no measure here reads glosses");
  }
}
