package org.framesense.format.corpus;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.framesense.store.SourceFile;
import org.framesense.store.XmlCursor;
import org.framesense.text.Revision;
import org.framesense.text.Span;

/** MultiSemCor as FBK releases it: nested structs, with a token's features as its children. */
public final class FbkXml {
  private FbkXml() {}

  /** Sentences have their numbers as ids, since the release's alignment files are not read. */
  public static Side read(SourceFile file, String language, Versions versions, Revision revision) {
    TaggedWords words = new TaggedWords(file, language);
    int sentences = 0;
    for (XmlCursor xml = file.xml(); xml.next(); ) {
      if (isStruct(xml, "s-level")) {
        for (int depth = xml.depth(); xml.nextWithin(depth); ) {
          if (isStruct(xml, "t-level")) {
            token(xml, file, words, span -> revision.frameAt(language, span));
          }
        }
        words.endSentence(Integer.toString(++sentences));
      }
    }
    return words.finish(versions);
  }

  private static boolean isStruct(XmlCursor xml, String level) {
    return xml.is("struct") && level.equals(xml.optional("type"));
  }

  private static void token(
      XmlCursor xml, SourceFile file, TaggedWords words, Function<Span, Optional<String>> frames) {
    int begin = xml.tagBegin();
    String indentation = "";
    int end = 0;
    Map<String, String> features = new HashMap<>();
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      if (xml.is("feat")) {
        indentation = file.indentation(xml.tagBegin());
        features.put(xml.attribute("type"), xml.text().strip());
        end = xml.tagEnd();
      }
    }
    String lemma = features.getOrDefault("lemma", "");
    String form = features.getOrDefault("token", lemma);
    if (!form.isEmpty()) {
      Span span = words.add(form, lemma, features.getOrDefault("pos", ""));
      words.claim(span, lemma, features.getOrDefault("wnsn", ""), begin);
      Optional<String> frame = frames.apply(span);
      if (frame.isPresent() && !features.containsKey("frame")) {
        file.replace(
            end,
            end,
            indentation + "<feat type=\"frame\">" + XmlCursor.escape(frame.get()) + "</feat>");
      }
    }
  }
}
