package org.framesense.uima;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.uima.fit.descriptor.LanguageCapability;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.framesense.link.Linker;
import org.framesense.text.LinkLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.type.WikipediaLink;

/**
 * Links names and common nouns to English Wikipedia. In a document that has links it only fills in
 * those without a title.
 */
@ResourceMetaData(
    name = "Framesense Wikipedia Linker",
    description =
        "Links names and common nouns to English Wikipedia. In a document that has links it only fills in those without a title.")
@LanguageCapability("en")
@TypeCapability(
    inputs = {TypeNames.SENTENCE, TypeNames.TOKEN, TypeNames.POS},
    outputs = TypeNames.LINK)
public class WikipediaLinker extends FramesenseAnnotator {
  @Override
  protected void load() {
    Linker.load(modelLocation);
  }

  @Override
  protected void annotate(JCas cas) {
    List<Sentence> sentences = englishSentences(cas);
    Map<Span, WikipediaLink> marked =
        cas.select(WikipediaLink.class)
            .filter(link -> link.getTitle() == null)
            .collect(toMap(CasLabels::span, link -> link, (a, b) -> a, TreeMap::new));
    if (!marked.isEmpty()) {
      List<Sentence> mentions =
          withSenses(cas, sentences).stream()
              .map(
                  sentence ->
                      sentence.withLinks(
                          CasLabels.within(cas, WikipediaLink.class, sentence.span()).stream()
                              .map(
                                  link -> new LinkLabel(CasLabels.span(link), "", null, null, null))
                              .filter(link -> sentence.range(link.span()).size() > 0)
                              .toList()))
              .toList();
      Linker.load(modelLocation)
          .disambiguate(mentions, CasEncodings.of(cas))
          .forEach(
              sentence ->
                  sentence
                      .links()
                      .forEach(
                          label ->
                              Optional.ofNullable(marked.get(label.span()))
                                  .ifPresent(link -> CasLabels.update(link, label))));
    } else if (sentences.stream().allMatch(sentence -> sentence.links().isEmpty())) {
      Linker.load(modelLocation)
          .link(withSenses(cas, sentences), CasEncodings.of(cas), threads())
          .forEach(sentence -> sentence.links().forEach(label -> CasLabels.add(cas, label)));
    }
  }
}
