package org.framesense.format.parser;

import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.framesense.format.DocumentBuilder;
import org.framesense.store.SourceFile;
import org.framesense.text.Document;

/** The file of sentences that goes with a parser's output: a line each, blank ones too. */
public final class TokenisedSentences {
  private static final Pattern WITH_TAGS = Pattern.compile("\\d{1,4}\t.*");

  private TokenisedSentences() {}

  /**
   * A line is tokens and spaces, or SEMAFOR's all.lemma.tags: a count, the tokens, then their tags.
   */
  static List<List<String>> words(String content) {
    return content
        .lines()
        .map(
            line -> {
              List<String> fields = List.of(StringUtils.split(line, " \t"));
              return WITH_TAGS.matcher(line).matches()
                  ? fields.stream().skip(1).limit(Integer.parseInt(fields.get(0))).toList()
                  : fields;
            })
        .toList();
  }

  public static Document read(SourceFile file) {
    DocumentBuilder document = new DocumentBuilder();
    for (List<String> words : words(file.content())) {
      document.addUntagged(words);
      document.endSentence(sentence -> sentence);
    }
    return document.build(file.name());
  }
}
