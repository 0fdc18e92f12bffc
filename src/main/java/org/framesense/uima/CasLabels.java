package org.framesense.uima;

import static java.util.stream.Collectors.joining;

import de.tudarmstadt.ukp.dkpro.core.api.semantics.type.SemArg;
import de.tudarmstadt.ukp.dkpro.core.api.semantics.type.SemArgLink;
import de.tudarmstadt.ukp.dkpro.core.api.semantics.type.SemPred;
import de.tudarmstadt.ukp.dkpro.core.api.semantics.type.WordSense;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.uima.jcas.JCas;
import org.apache.uima.jcas.cas.FSArray;
import org.apache.uima.jcas.tcas.Annotation;
import org.framesense.text.FrameLabel;
import org.framesense.text.LinkLabel;
import org.framesense.text.RoleLabel;
import org.framesense.text.SenseLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Verdict;
import org.framesense.type.Frame;
import org.framesense.type.FrameElement;
import org.framesense.type.Sense;
import org.framesense.type.WikipediaLink;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;
import org.jspecify.annotations.Nullable;

/** Moves senses, links, frames and roles between the CAS and our records. */
final class CasLabels {
  private CasLabels() {}

  static Span span(Annotation annotation) {
    return new Span(annotation.getBegin(), annotation.getEnd());
  }

  /** The annotations inside the span, found without passing over the rest of the document. */
  static <T extends Annotation> List<T> within(JCas cas, Class<T> type, Span span) {
    return cas.getAnnotationIndex(type).select().coveredBy(span.begin(), span.end()).asList();
  }

  /** The sentences with the labels that the CAS has for them, ours and the host's. */
  static List<Sentence> read(JCas cas, List<Sentence> sentences) {
    return sentences.stream().map(sentence -> read(cas, sentence)).toList();
  }

  private static Sentence read(JCas cas, Sentence sentence) {
    return sentence
        .withSenses(
            within(cas, WordSense.class, sentence.span()).stream()
                .flatMap(sense -> sense(sense).stream())
                .toList())
        .withLinks(
            within(cas, WikipediaLink.class, sentence.span()).stream()
                .filter(link -> link.getTitle() != null)
                .map(
                    link ->
                        new LinkLabel(
                            span(link),
                            link.getTitle(),
                            synset(link.getSynset()),
                            link.getSynsetSource(),
                            number(link.getScore())))
                .toList())
        .withFrames(predicates(cas, sentence).stream().map(CasLabels::frame).toList());
  }

  /** In the order of {@link Sentence#frames()}; those on one span in the order of their making. */
  static List<SemPred> predicates(JCas cas, Sentence sentence) {
    return within(cas, SemPred.class, sentence.span()).stream()
        .sorted(Comparator.<SemPred, Span>comparing(CasLabels::span).thenComparingInt(SemPred::_id))
        .toList();
  }

  /** In the order of {@link FrameLabel#roles()}. */
  static List<SemArgLink> links(SemPred predicate) {
    return predicate.getArguments() == null
        ? List.of()
        : predicate.getArguments().stream()
            .filter(link -> link != null && link.getTarget() != null)
            .toList();
  }

  private static Optional<SenseLabel> sense(WordSense annotation) {
    String value = Objects.requireNonNullElse(annotation.getValue(), "");
    return WordNet.sense(value)
        .or(() -> WordNet.synset(value).map(synset -> synset.senses().get(0)))
        .map(
            sense ->
                new SenseLabel(
                    span(annotation),
                    sense,
                    annotation instanceof Sense ours ? number(ours.getScore()) : null));
  }

  private static FrameLabel frame(SemPred predicate) {
    String name = Objects.requireNonNullElse(predicate.getCategory(), "");
    List<RoleLabel> roles = links(predicate).stream().map(CasLabels::role).toList();
    if (!(predicate instanceof Frame frame)) {
      return FrameLabel.given(List.of(span(predicate)), name, null, roles);
    }
    List<Span> parts =
        StringUtils.isEmpty(frame.getParts())
            ? List.of(span(frame))
            : Arrays.stream(frame.getParts().split(" "))
                .map(part -> part.split("-"))
                .map(ends -> new Span(Integer.parseInt(ends[0]), Integer.parseInt(ends[1])))
                .toList();
    return new FrameLabel(
        parts, name, frame.getLexicalUnit(), number(frame.getScore()), frame.getInduced(), roles);
  }

  private static RoleLabel role(SemArgLink link) {
    String role = Objects.requireNonNullElse(link.getRole(), "");
    return link.getTarget() instanceof FrameElement element
        ? new RoleLabel(
            span(element),
            role,
            number(element.getScore()),
            element.getHead(),
            synset(element.getSynset()),
            number(element.getFit()),
            verdict(element))
        : new RoleLabel(span(link.getTarget()), role);
  }

  private static @Nullable Verdict verdict(FrameElement element) {
    Verdict.Outcome outcome =
        EnumUtils.getEnumIgnoreCase(Verdict.Outcome.class, element.getVerdict());
    if (outcome == null) {
      return null;
    }
    RoleLabel repair =
        element.getRepairedRole() == null
            ? null
            : new RoleLabel(
                new Span(element.getRepairedBegin(), element.getRepairedEnd()),
                element.getRepairedRole());
    return new Verdict(
        outcome,
        number(element.getVerdictScore()),
        Objects.requireNonNullElse(element.getVerdictReason(), ""),
        repair);
  }

  private static void setVerdict(FrameElement element, @Nullable Verdict verdict) {
    RoleLabel repair = verdict == null ? null : verdict.repair();
    element.setVerdict(verdict == null ? null : verdict.outcome().toString());
    element.setVerdictScore(orNaN(verdict == null ? null : verdict.score()));
    element.setVerdictReason(verdict == null ? null : verdict.reason());
    element.setRepairedRole(repair == null ? null : repair.role());
    element.setRepairedBegin(repair == null ? 0 : repair.span().begin());
    element.setRepairedEnd(repair == null ? 0 : repair.span().end());
  }

  static void add(JCas cas, SenseLabel label) {
    Sense sense = new Sense(cas, label.span().begin(), label.span().end());
    sense.setValue(label.sense().key());
    sense.setSynset(label.synset().id());
    sense.setScore(orNaN(label.score()));
    sense.addToIndexes();
  }

  static void add(JCas cas, LinkLabel label) {
    WikipediaLink link = new WikipediaLink(cas, label.span().begin(), label.span().end());
    update(link, label);
    link.addToIndexes();
  }

  static void update(WikipediaLink link, LinkLabel label) {
    link.setTitle(label.title());
    link.setSynset(Objects.toString(label.synset(), null));
    link.setSynsetSource(label.synsetSource());
    link.setScore(orNaN(label.score()));
  }

  static void add(JCas cas, FrameLabel label) {
    Frame frame = new Frame(cas, label.span().begin(), label.span().end());
    update(frame, label);
    if (label.parts().size() > 1) {
      frame.setParts(
          label.parts().stream()
              .map(part -> part.begin() + "-" + part.end())
              .collect(joining(" ")));
    }
    setRoles(frame, label.roles());
    frame.addToIndexes();
  }

  static void update(SemPred predicate, FrameLabel label) {
    predicate.setCategory(label.frame());
    if (predicate instanceof Frame frame) {
      frame.setLexicalUnit(label.unit());
      frame.setScore(orNaN(label.score()));
      frame.setInduced(label.induced());
    }
  }

  /** For a predicate that has no roles yet. */
  static void setRoles(SemPred predicate, List<RoleLabel> roles) {
    FSArray<SemArgLink> links = new FSArray<>(predicate.getJCas(), roles.size());
    for (int i = 0; i < roles.size(); i++) {
      links.set(i, new SemArgLink(predicate.getJCas()));
      update(links.get(i), roles.get(i));
    }
    predicate.setArguments(links);
  }

  /** Writes back the roles of a sentence that was read from this CAS. */
  static void updateRoles(JCas cas, Sentence sentence) {
    List<SemPred> predicates = predicates(cas, sentence);
    for (int i = 0; i < predicates.size(); i++) {
      List<SemArgLink> links = links(predicates.get(i));
      for (int j = 0; j < links.size(); j++) {
        update(links.get(j), sentence.frames().get(i).roles().get(j));
      }
    }
  }

  /**
   * A plain argument, which predicates may share, gives way to a frame element of this link's own.
   */
  static void update(SemArgLink link, RoleLabel label) {
    SemArg old = link.getTarget();
    FrameElement element;
    if (old instanceof FrameElement ours
        && span(ours).equals(label.span())
        && label.role().equals(ours.getRole())) {
      element = ours;
    } else {
      if (old != null && (old instanceof FrameElement || old.getClass() == SemArg.class)) {
        old.removeFromIndexes();
      }
      element = new FrameElement(link.getJCas(), label.span().begin(), label.span().end());
      element.addToIndexes();
    }
    element.setRole(label.role());
    element.setScore(orNaN(label.score()));
    element.setHead(label.head());
    element.setSynset(Objects.toString(label.synset(), null));
    element.setFit(orNaN(label.fit()));
    setVerdict(element, label.verdict());
    link.setRole(label.role());
    link.setTarget(element);
  }

  private static @Nullable Synset synset(@Nullable String id) {
    return id == null ? null : WordNet.synset(id).orElse(null);
  }

  private static @Nullable Double number(float value) {
    return Float.isNaN(value) ? null : Double.valueOf(value);
  }

  private static float orNaN(@Nullable Double value) {
    return value == null ? Float.NaN : value.floatValue();
  }
}
