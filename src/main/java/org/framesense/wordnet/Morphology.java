package org.framesense.wordnet;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Finds the WordNet lemmas of inflected words, by its exception lists and rules of detachment. */
public final class Morphology {
  private record Rule(String ending, String replacement) {}

  private static final Map<Pos, List<Rule>> RULES =
      Map.of(
          Pos.NOUN, rules("s> ses>s xes>x zes>z ches>ch shes>sh men>man ies>y"),
          Pos.VERB, rules("s> ies>y es> ed>e ed> ing>e ing>"),
          Pos.ADJECTIVE, rules("er>e est>e er> est>"),
          Pos.ADVERB, List.of());

  private Morphology() {}

  private static List<Rule> rules(String rules) {
    return Arrays.stream(rules.split(" "))
        .map(rule -> rule.split(">", -1))
        .map(parts -> new Rule(parts[0], parts[1]))
        .toList();
  }

  /** The lemmas that the lower-case form can stand for; the form itself comes last if it is one. */
  public static List<String> lemmas(String form, Pos pos) {
    Set<String> candidates = new LinkedHashSet<>();
    int irregular = Tables.IRREGULAR_FORMS.find(pos.letter() + form);
    if (irregular >= 0) {
      Collections.addAll(candidates, StringUtils.split(Tables.IRREGULAR_BASES.get(irregular), ','));
    } else if (!form.endsWith("ss")) {
      for (Rule rule : requireNonNull(RULES.get(pos))) {
        int stem = form.length() - rule.ending().length();
        if (stem > 1 && form.endsWith(rule.ending())) {
          candidates.add(form.substring(0, stem) + rule.replacement());
        }
      }
    }
    candidates.add(form);
    candidates.removeIf(lemma -> !WordNet.has(lemma, pos));
    return List.copyOf(candidates);
  }

  /** The most frequent of the form's lemmas, or the form when WordNet lacks it. */
  public static String lemma(String form, Pos pos) {
    List<String> lemmas = lemmas(form, pos);
    if (lemmas.size() < 2) {
      return lemmas.isEmpty() ? form : lemmas.get(0);
    }
    return Collections.max(lemmas, Comparator.comparingInt(lemma -> WordNet.tagCount(lemma, pos)));
  }
}
