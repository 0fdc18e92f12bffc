package org.framesense.format.corpus;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.framesense.format.DocumentBuilder;
import org.framesense.store.CorpusFolder;
import org.framesense.store.InputException;
import org.framesense.store.SourceFile;
import org.framesense.store.TextFiles;
import org.framesense.text.Document;
import org.framesense.text.Revision;
import org.framesense.text.SenseLabel;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.wordnet.NameClass;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetSense;

/**
 * Reads SemCor, both NLTK's XML and the original SGML. The SGML has unquoted attributes and bare
 * ampersands, so one scanner for this flat markup serves both.
 */
public final class SemCorFormat {
  private static final Pattern ELEMENT =
      Pattern.compile("<(wf|punc)((?:\\s[^<>]*+)?)>([^<]*+)(</\\1>)?|</s>");
  private static final Pattern ATTRIBUTE = Pattern.compile("(\\w++)=(?:\"([^\"]*+)\"|(\\S*+))");
  private static final String[] ENTITIES = {"&lt;", "&gt;", "&quot;", "&apos;", "&amp;"};
  private static final String[] CHARACTERS = {"<", ">", "\"", "'", "&"};

  private SemCorFormat() {}

  /** Each text of the corpus, a folder or zip file, in turn. Ids are like {@code brown1/br-a01}. */
  public static void forEachText(Path corpus, Consumer<Document> consumer) {
    try (CorpusFolder folder = new CorpusFolder(corpus)) {
      for (Path file : folder.files("", "br-[a-r]\\d\\d(\\.xml)?")) {
        String part = file.getName(Math.max(0, file.getNameCount() - 3)).toString();
        consumer.accept(
            read(
                new SourceFile(
                    part + "/" + file.getFileName().toString().replace(".xml", ""),
                    TextFiles.read(file)),
                Revision.NONE));
      }
    }
  }

  /**
   * Multiwords become several tokens under one label. A word with two senses has two labels, and a
   * name that WordNet lacks has its class as its sense.
   */
  public static Document read(SourceFile file, Revision revision) {
    String id = file.name();
    String markup = file.content();
    if (!markup.contains("</context>")) {
      throw new InputException(id, "not a whole SemCor file: </context> is missing");
    }
    DocumentBuilder document = new DocumentBuilder();
    List<SenseLabel> senses = new ArrayList<>();
    for (Matcher element = ELEMENT.matcher(markup); element.find(); ) {
      if (element.group(1) == null) {
        document.endSentence(sentence -> sentence.withSenses(List.copyOf(senses)));
        senses.clear();
        continue;
      }
      if (element.group(4) == null) {
        throw file.faultAt(element.start(), "<" + element.group(1) + "> is not closed");
      }
      String form = StringUtils.replaceEach(element.group(3), ENTITIES, CHARACTERS);
      if (element.group(1).equals("punc")) {
        document.add(form, "", Tag.PUNCT);
      } else {
        Map<String, String> word = attributes(element.group(2));
        int close = element.end(2);
        String quote = element.group(2).contains("=\"") ? "\"" : "";
        revision
            .frameAt("en", addWord(form, word, document, senses))
            .filter(unused -> !word.containsKey("frame"))
            .ifPresent(frame -> file.replace(close, close, " frame=" + quote + frame + quote));
      }
    }
    return document.build(id).withLanguage("en");
  }

  private static Span addWord(
      String form, Map<String, String> word, DocumentBuilder document, List<SenseLabel> labels) {
    NameClass nameClass = NameClass.ofLabel(word.getOrDefault("pn", ""));
    String lemma = word.containsKey("pn") ? "" : word.getOrDefault("lemma", "");
    List<WordNetSense> senses =
        nameClass != null
            ? List.of(nameClass.sense())
            : Arrays.stream(word.getOrDefault("lexsn", "").split(";"))
                .flatMap(
                    ending ->
                        WordNet.sense(lemma + "%" + ending.replaceFirst("\\(\\w+\\)", "")).stream())
                .toList();
    Tag tag = senses.isEmpty() ? Tag.of(word.get("pos")) : Tag.of(senses.get(0).synset().pos());
    boolean proper =
        word.containsKey("pn")
            || (tag == Tag.NOUN && !senses.isEmpty() && senses.get(0).isCapitalised());
    Span span =
        document.addWords(
            form,
            lemma.contains("_") && !form.contains("-") ? "" : lemma,
            proper ? Tag.PROPN : tag);
    senses.forEach(sense -> labels.add(new SenseLabel(span, sense, null)));
    return span;
  }

  private static Map<String, String> attributes(String markup) {
    Map<String, String> attributes = new HashMap<>();
    for (Matcher attribute = ATTRIBUTE.matcher(markup); attribute.find(); ) {
      attributes.put(
          attribute.group(1),
          StringUtils.replaceEach(
              attribute.group(attribute.group(2) == null ? 3 : 2), ENTITIES, CHARACTERS));
    }
    return attributes;
  }
}
