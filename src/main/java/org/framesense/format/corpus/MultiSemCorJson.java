package org.framesense.format.corpus;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.framesense.store.Json;
import org.framesense.store.SourceFile;
import org.framesense.text.Revision;
import org.framesense.text.Span;

/**
 * MultiSemCor as JSON: sentences of tokens, each a form, lemma, tag and synset, and then its frame.
 */
public final class MultiSemCorJson {
  private MultiSemCorJson() {}

  public static Side read(SourceFile file, String language, Versions versions, Revision revision) {
    TaggedWords words = new TaggedWords(file, language);
    try (JsonParser json = Json.MAPPER.createParser(file.content())) {
      expectObject(json, file);
      for (String sentence = json.nextFieldName();
          sentence != null;
          sentence = json.nextFieldName()) {
        expectObject(json, file);
        while (json.nextFieldName() != null) {
          json.nextToken();
          int begin = (int) json.currentTokenLocation().getCharOffset();
          JsonNode token = Json.MAPPER.readTree(json);
          int close = (int) json.currentLocation().getCharOffset() - 1;
          if (!token.isArray() || token.size() < 4) {
            file.report(
                file.faultAt(begin, json.currentName() + " is not [form, lemma, pos, synset]"));
            continue;
          }
          Span span =
              words.add(token.get(0).asText(), token.get(1).asText(""), token.get(2).asText(""));
          words.claim(span, token.get(1).asText(""), token.get(3).asText(""), begin);
          revision
              .frameAt(language, span)
              .filter(unused -> token.size() == 4)
              .ifPresent(frame -> file.replace(close, close, ", " + Json.write(frame)));
        }
        words.endSentence(sentence);
      }
    } catch (IOException e) {
      throw file.faultAt(
          e instanceof JsonProcessingException fault && fault.getLocation() != null
              ? (int) fault.getLocation().getCharOffset()
              : 0,
          Json.reason(e));
    }
    return words.finish(versions);
  }

  private static void expectObject(JsonParser json, SourceFile file) throws IOException {
    if (json.nextToken() != JsonToken.START_OBJECT) {
      throw file.faultAt(
          (int) json.currentTokenLocation().getCharOffset(),
          "not MultiSemCor's JSON: expected an object");
    }
  }
}
