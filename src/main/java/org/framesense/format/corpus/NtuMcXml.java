package org.framesense.format.corpus;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.apache.commons.lang3.StringUtils;
import org.framesense.store.SourceFile;
import org.framesense.store.XmlCursor;
import org.framesense.text.Document;
import org.framesense.text.Languages;
import org.framesense.text.Revision;

/** The NTU Multilingual Corpus: a text's languages in one file, with their alignments. */
public final class NtuMcXml {
  private final SourceFile file;
  private final XmlCursor xml;
  private final Revision revision;
  private final Map<String, TaggedWords> languages = new LinkedHashMap<>();
  private final Map<String, Aligner.Place> words = new HashMap<>();
  private final Set<String> wordsWithConcept = new HashSet<>();
  private final List<List<String>> wordPairs = new ArrayList<>();
  private final List<List<String>> sentencePairs = new ArrayList<>();

  private NtuMcXml(SourceFile file, Revision revision) {
    this.file = file;
    this.revision = revision;
    xml = file.xml();
  }

  /** Of a word's concepts the first counts; it gets the frame as a tag of the category "frame". */
  public static List<Document> read(SourceFile file, Versions versions, Revision revision) {
    NtuMcXml reader = new NtuMcXml(file, revision);
    reader.scan();
    return reader.aligned(
        reader.languages.values().stream().map(words -> words.finish(versions)).toList());
  }

  private void scan() {
    String language = "en";
    while (xml.next()) {
      switch (xml.name()) {
        case "Document" -> language = Languages.code(xml.attribute("language"));
        case "Sentence" -> sentence(language);
        case "SentAlignment" ->
            sentencePairs.add(List.of(xml.attribute("sid_from"), xml.attribute("sid_to")));
        case "WordAlignment" ->
            wordPairs.add(List.of(xml.attribute("wid_from"), xml.attribute("wid_to")));
        default -> {}
      }
    }
  }

  private void sentence(String language) {
    TaggedWords side =
        languages.computeIfAbsent(language, unused -> new TaggedWords(file, language));
    String id = xml.attribute("sid");
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      if (xml.is("Word")) {
        words.put(
            xml.attribute("wid"),
            new Aligner.Place(
                language,
                side.add(
                    xml.attribute("surface_form"),
                    requireNonNullElse(xml.optional("lemma"), ""),
                    requireNonNullElse(xml.optional("pos"), ""))));
      } else if (xml.is("Concept") && xml.optional("synset_tag") != null) {
        concept(side);
      }
    }
    side.endSentence(id);
  }

  /** A concept of several words is given to the first. */
  private void concept(TaggedWords side) {
    String id = StringUtils.substringBefore(xml.attribute("wid").strip(), ' ');
    Aligner.Place word = words.get(id);
    if (word == null) {
      file.report(xml.fault("there is no word " + id));
    } else if (wordsWithConcept.add(id)) {
      side.claim(
          word.span(),
          requireNonNullElse(xml.optional("clemma"), ""),
          xml.attribute("synset_tag"),
          xml.tagBegin());
      revision.frameAt(word.language(), word.span()).ifPresent(this::addTag);
    }
  }

  private void addTag(String frame) {
    String tag = "<Tag category=\"frame\" value=\"" + XmlCursor.escape(frame) + "\"/>";
    int end = xml.tagEnd();
    if (file.content().startsWith("/>", end - 2)) {
      file.replace(end - 2, end, ">" + tag + "</Concept>");
    } else if (!file.content().startsWith(tag, end)) {
      file.replace(end, end, tag);
    }
  }

  private List<Document> aligned(List<Side> sides) {
    Map<String, Aligner.Place> sentences = new HashMap<>();
    sides.forEach(
        side ->
            side.sentences()
                .forEach(
                    (id, span) ->
                        sentences.put(id, new Aligner.Place(side.document().language(), span))));
    Aligner aligner = new Aligner(sides.stream().map(Side::document).toList());
    align(wordPairs, words, aligner::words);
    align(sentencePairs, sentences, aligner::sentences);
    return aligner.finish();
  }

  private static void align(
      List<List<String>> pairs,
      Map<String, Aligner.Place> places,
      BiConsumer<Aligner.Place, Aligner.Place> aligner) {
    for (List<String> pair : pairs) {
      Aligner.Place from = places.get(pair.get(0));
      Aligner.Place to = places.get(pair.get(1));
      if (from != null && to != null && !from.language().equals(to.language())) {
        aligner.accept(from, to);
      }
    }
  }
}
