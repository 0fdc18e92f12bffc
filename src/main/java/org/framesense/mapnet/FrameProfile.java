package org.framesense.mapnet;

import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.framesense.neural.Encoding;
import org.framesense.neural.Vectors;
import org.framesense.sense.Glosses;
import org.framesense.store.Counts;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Synset;

/** What some units of a frame have in common, as a backdrop for another of its units. */
final class FrameProfile {
  private final Set<String> lemmas = new HashSet<>();
  private final Map<Synset, Float> beliefs = new HashMap<>();
  private final Map<Synset, Float> beliefsBelow = new HashMap<>();
  private final Counts<Synset> candidacies = new Counts<>();
  private final Map<Integer, Float> beliefsByFile = new HashMap<>();
  private final Map<Pos, Float> beliefsByPos = new EnumMap<>(Pos.class);
  private final float[] definitions;
  private final float[] glosses;
  private final float[] targets;

  FrameProfile(List<UnitEvidence> units, Glosses embeddings) {
    float[] glossSum = new float[Encoding.LAYER_WIDTH];
    float[] targetSum = new float[Encoding.WIDTH];
    for (UnitEvidence unit : units) {
      lemmas.add(unit.lemma());
      Vectors.addScaled(targetSum, unit.targets(), 1);
      for (int i = 0; i < unit.senses().size(); i++) {
        Synset synset = unit.senses().get(i).synset();
        float belief = unit.belief()[i];
        candidacies.add(synset);
        beliefs.merge(synset, belief, Float::sum);
        beliefsByFile.merge(synset.lexicographerFile(), belief, Float::sum);
        beliefsByPos.merge(synset.pos(), belief, Float::sum);
        if (belief > 0.05) {
          synset.ancestors().forEach(ancestor -> beliefsBelow.merge(ancestor, belief, Float::sum));
          Vectors.addScaled(glossSum, embeddings.embedding(synset), belief);
        }
      }
    }
    definitions = Vectors.centroid(units.stream().map(UnitEvidence::definition));
    glosses = Vectors.normalised(glossSum);
    targets = Vectors.normalised(targetSum);
  }

  boolean hasLemma(String lemma) {
    return lemmas.contains(lemma);
  }

  float[] definitions() {
    return definitions;
  }

  /** The direction of the glosses that the units are believed to have. */
  float[] glosses() {
    return glosses;
  }

  float[] targets() {
    return targets;
  }

  /** How many units have one of the synsets as a candidate, and how much they believe in them. */
  float[] support(Collection<Synset> synsets) {
    return new float[] {
      Vectors.logCount(synsets.stream().mapToInt(candidacies::get).sum()),
      Vectors.logCount(
          synsets.stream().mapToDouble(synset -> beliefs.getOrDefault(synset, 0f)).sum())
    };
  }

  /** The share of the units in the synset's lexicographer file, and below its near ancestors. */
  float[] likeness(Synset synset) {
    float all = beliefsByPos.getOrDefault(synset.pos(), 0f) + 1;
    List<Synset> ancestors = synset.ancestors();
    return new float[] {
      (beliefsByFile.getOrDefault(synset.lexicographerFile(), 0f) + 0.3f) / all,
      beliefsBelow.getOrDefault(ancestors.get(Math.min(1, ancestors.size() - 1)), 0f) / all,
      beliefsBelow.getOrDefault(ancestors.get(Math.min(2, ancestors.size() - 1)), 0f) / all
    };
  }
}
