package org.framesense.preference;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.framesense.framenet.FrameRole;
import org.framesense.link.Linker;
import org.framesense.neural.Encodings;
import org.framesense.sense.SenseTagger;
import org.framesense.text.Document;
import org.framesense.text.PosTagger;
import org.framesense.text.Sentence;
import org.framesense.text.Tag;
import org.framesense.wordnet.Synset;

/** A typed filler of a role in an annotated sentence. */
public record Observation(FrameRole role, Synset synset) {
  /** The fillers of a document's roles, typed by their heads. */
  public static List<Observation> in(Document document, Encodings encodings) {
    List<Observation> observations = new ArrayList<>();
    for (Sentence gold : document.sentences()) {
      if (gold.frames().stream().anyMatch(frame -> !frame.roles().isEmpty())) {
        Sentence sentence = withTypedHeads(PosTagger.load(null).retag(gold, encodings), encodings);
        sentence.frames().forEach(frame -> frame.roles().forEach(role -> Optional.ofNullable(Filler.of(sentence, role.span()).synset())
            .ifPresent(synset -> observations.add(new Observation(new FrameRole(frame.frame(), role.role()), synset)))));
      }
    }
    return observations;
  }

  /** Only the heads get senses, and only names links, which saves most of the time. */
  private static Sentence withTypedHeads(Sentence sentence, Encodings encodings) {
    Set<Integer> heads = sentence.frames().stream().flatMap(frame -> frame.roles().stream()).map(role -> Heads.of(sentence, sentence.range(role.span())))
        .filter(head -> sentence.tag(head).isNoun()).collect(toSet());
    if (heads.isEmpty()) {
      return sentence;
    }
    Sentence sensed = sentence.withSenses(SenseTagger.load(null).tag(sentence, encodings.encode(sentence.words()), heads::contains));
    return heads.stream().anyMatch(head -> sentence.tag(head) == Tag.PROPN) ? Linker.load(null).link(List.of(sensed), encodings).get(0) : sensed;
  }
}
