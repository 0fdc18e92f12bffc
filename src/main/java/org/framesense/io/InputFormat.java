package org.framesense.io;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.framesense.format.PlainText;
import org.framesense.format.parser.SemaforJson;
import org.framesense.framenet.AnnotationFile;
import org.framesense.store.InputException;
import org.framesense.store.XmlCursor;
import org.framesense.text.Document;

/** The formats that can be annotated. */
public enum InputFormat {
  TEXT("", (id, text) -> new Document(id, text, List.of())),
  LINES("", PlainText::lines),
  TOKENS("", PlainText::tokens),
  SEMAFOR_JSON("\\A[\\s>]*+\\{\\s*+\"", SemaforJson::read),
  FRAMENET("\\A\\s*+<(?s:.*?)(?<=<)fullTextAnnotation\\b", (id, xml) -> AnnotationFile.readFullText(id, new XmlCursor(id, xml)));

  private static final int SIGNATURE_LENGTH = 4000;

  private final Pattern signature;

  @SuppressWarnings("ImmutableEnumChecker")
  private final BiFunction<String, String, Document> reader;

  InputFormat(String signature, BiFunction<String, String, Document> reader) {
    this.signature = Pattern.compile(signature.isEmpty() ? "(?!)" : signature);
    this.reader = reader;
  }

  /** The format that the content starts like. Other XML is refused rather than read as prose. */
  public static InputFormat recognise(String id, String content) {
    String start = StringUtils.left(content, SIGNATURE_LENGTH);
    InputFormat format = Arrays.stream(values()).filter(known -> known.signature.matcher(start).find()).findFirst().orElse(TEXT);
    if (format == TEXT && start.stripLeading().startsWith("<?xml")) {
      throw new InputException(id, "XML in no format that Framesense reads; --from text reads it as prose");
    }
    return format;
  }

  public Document read(String id, String content) {
    return reader.apply(id, content);
  }

  /** As the command line writes it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
