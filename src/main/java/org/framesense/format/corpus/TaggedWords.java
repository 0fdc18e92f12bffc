package org.framesense.format.corpus;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.framesense.format.DocumentBuilder;
import org.framesense.store.SourceFile;
import org.framesense.text.Document;
import org.framesense.text.SenseLabel;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Synset;

/** Builds the document of one language from words that carry a synset's id. */
final class TaggedWords {
  private static final Pattern ID =
      Pattern.compile("([nvasr]).?(\\d{8})|(\\d{8})-([nvasr])", Pattern.CASE_INSENSITIVE);

  /**
   * A word's claim to a synset, written like {@code 02084071-n}, in a version yet to be settled.
   */
  record Claim(Span span, String lemma, String id, int place) {}

  private final SourceFile file;
  private final String language;
  private final DocumentBuilder document = new DocumentBuilder();
  private final List<Claim> claims = new ArrayList<>();
  private final Map<String, Span> sentences = new LinkedHashMap<>();

  TaggedWords(SourceFile file, String language) {
    this.file = file;
    this.language = language;
  }

  /** A multiword stays one token, written with spaces. */
  Span add(String form, String lemma, String pos) {
    Pos letter = pos.length() == 1 ? Pos.of(pos.charAt(0)) : null;
    return document.add(
        form.length() > 1 ? form.replace('_', ' ') : form,
        lemma,
        letter != null ? Tag.of(letter) : pos.startsWith("punc") ? Tag.PUNCT : Tag.of(pos));
  }

  /**
   * Notes the id, which stands at that offset of the file. MultiWordNet's own ids have a letter.
   */
  void claim(Span span, String lemma, String id, int place) {
    Matcher parts = ID.matcher(id.strip());
    if (parts.matches()) {
      String plain = parts.group(1) == null ? parts.group() : parts.group(2) + "-" + parts.group(1);
      claims.add(
          new Claim(
              span,
              lemma.replace('_', ' ').toLowerCase(Locale.ROOT),
              plain.toLowerCase(Locale.ROOT),
              place));
    } else if (!id.isBlank() && !id.strip().matches("[nvar].\\p{Alpha}\\d{7}|\\p{Alpha}{1,4}")) {
      file.report(file.faultAt(place, "\"" + id + "\" is no synset's id"));
    }
  }

  void endSentence(String id) {
    document.endSentence(
        sentence -> {
          sentences.put(id, sentence.span());
          return sentence;
        });
  }

  Side finish(Versions versions) {
    Function<String, Optional<Synset>> converter =
        versions.converter(file.name(), claims, language.equals("en"));
    NavigableMap<Span, SenseLabel> labels = new TreeMap<>();
    for (Claim claim : claims) {
      converter
          .apply(claim.id())
          .ifPresentOrElse(
              synset ->
                  labels.putIfAbsent(
                      claim.span(),
                      new SenseLabel(
                          claim.span(),
                          synset.senses().stream()
                              .filter(sense -> sense.lemma().equals(claim.lemma()))
                              .findFirst()
                              .orElse(synset.senses().get(0)),
                          null)),
              () ->
                  file.report(
                      file.faultAt(claim.place(), "WordNet 3.0 has no synset for " + claim.id())));
    }
    Document plain = document.build(file.name());
    return new Side(
        plain
            .withLanguage(language)
            .withSentences(
                plain.sentences().stream()
                    .map(
                        sentence ->
                            sentence.withSenses(
                                sentence.tokens().stream()
                                    .flatMap(token -> Stream.ofNullable(labels.get(token.span())))
                                    .toList()))
                    .toList()),
        sentences);
  }
}
