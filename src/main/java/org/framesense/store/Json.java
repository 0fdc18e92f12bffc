package org.framesense.store;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The one configuration of Jackson: bounded in depth, and leaving numbers as they were written. */
public final class Json {
  private static final int MAX_DEPTH = 200;
  public static final JsonMapper MAPPER =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxNestingDepth(MAX_DEPTH).build())
                  .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                  .disable(JsonWriteFeature.WRITE_NAN_AS_STRINGS)
                  .build())
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  /** A value, and how many characters it took. */
  public record Prefix(JsonNode value, int length) {}

  private Json() {}

  /** The value that the text starts with; an {@link IllegalArgumentException} if there is none. */
  public static Prefix first(String text) {
    try (JsonParser parser = MAPPER.createParser(text)) {
      JsonNode value = requireNonNullElse(MAPPER.readTree(parser), MAPPER.missingNode());
      return new Prefix(value, (int) parser.currentLocation().getCharOffset());
    } catch (IOException e) {
      throw new IllegalArgumentException(reason(e), e);
    }
  }

  public static String reason(IOException fault) {
    String message =
        fault instanceof JsonProcessingException json
            ? json.getOriginalMessage()
            : fault.getMessage();
    return "malformed JSON: "
        + String.valueOf(message)
            .replaceFirst("(?s) \\((start marker|for \\w+ starting).*|, from `.*`", "");
  }

  public static String write(Object value) {
    try {
      return MAPPER.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }
}
