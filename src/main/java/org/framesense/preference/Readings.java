package org.framesense.preference;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.framesense.wordnet.NameClass;
import org.framesense.wordnet.Synset;

/**
 * Lets each role's other fillers decide among the readings of an ambiguous one: a "fighter" among
 * guerrillas and rebels is no aircraft.
 */
final class Readings {
  private static final int ROUNDS = 6;
  private static final int FILES = 45;

  /** A role starts with this many fillers of the usual kinds, so that a rare one sways little. */
  private static final double PRIOR = 10;

  private static final Map<Synset, Integer> TOP_KINDS =
      Map.of(
          NameClass.PERSON.synset(),
          18,
          NameClass.LOCATION.synset(),
          15,
          Synset.of("00015388-n"),
          5);

  private Readings() {}

  /** Expectation maximisation over the kinds of filler that each role takes. */
  static List<Observation> settle(List<Observation> observations) {
    double[] usual = new double[FILES];
    observations.forEach(
        one ->
            one.readings()
                .forEach(
                    (synset, probability) ->
                        usual[kind(synset)] += probability / observations.size()));
    return observations.stream()
        .collect(groupingBy(Observation::role, TreeMap::new, toList()))
        .values()
        .stream()
        .flatMap(
            fillers -> {
              double[] lift = lift(fillers, usual);
              return fillers.stream()
                  .map(
                      one ->
                          new Observation(
                              one.role(),
                              Collections.max(
                                      one.readings().entrySet(),
                                      Comparator.comparingDouble(
                                          reading ->
                                              reading.getValue() * lift[kind(reading.getKey())]))
                                  .getKey(),
                              one.readings()));
            })
        .toList();
  }

  /** For each kind, how much commoner it is in the role than among all fillers. */
  private static double[] lift(List<Observation> fillers, double[] usual) {
    double[] lift = new double[FILES];
    Arrays.fill(lift, 1);
    for (int round = 0; round < ROUNDS; round++) {
      double[] counts = new double[FILES];
      for (Observation one : fillers) {
        double total =
            1e-12
                + one.readings().entrySet().stream()
                    .mapToDouble(reading -> reading.getValue() * lift[kind(reading.getKey())])
                    .sum();
        one.readings()
            .forEach(
                (synset, probability) ->
                    counts[kind(synset)] += probability * lift[kind(synset)] / total);
      }
      Arrays.setAll(
          lift, kind -> (counts[kind] / (usual[kind] + 1e-12) + PRIOR) / (fillers.size() + PRIOR));
    }
    return lift;
  }

  /** The lexicographer file; the few synsets at the top count with those below them. */
  private static int kind(Synset synset) {
    return TOP_KINDS.getOrDefault(synset, synset.lexicographerFile());
  }
}
