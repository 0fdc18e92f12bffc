package org.framesense.store;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * The text of a file during one pass of its reader, which notes the faults that it reads past and
 * the edits that a writer wants. What no edit touches stays as it was, to the character.
 */
public final class SourceFile {
  private static final Pattern ENCODING =
      Pattern.compile("\\A(\\s*<\\?xml[^>]*encoding=[\"'])(?!(?i:utf-8))[^\"']*");

  private record Edit(int begin, int end, String text) {}

  private final String name;
  private final String content;
  private final List<InputException> faults = new ArrayList<>();
  private final List<Edit> edits = new ArrayList<>();
  private int @Nullable [] lineEnds;

  public SourceFile(String name, String content) {
    this.name = name;
    this.content = content;
  }

  public String name() {
    return name;
  }

  public String content() {
    return content;
  }

  public XmlCursor xml() {
    return new XmlCursor(name, content);
  }

  /** The lines that are not empty, without their line breaks. */
  public List<MatchResult> lines() {
    return TextFiles.LINE.matcher(content).results().toList();
  }

  /** An error about the line that holds the offset. */
  public InputException faultAt(int offset, String reason) {
    if (lineEnds == null) {
      lineEnds =
          Pattern.compile("\r\n|[\r\n]")
              .matcher(content)
              .results()
              .mapToInt(MatchResult::end)
              .toArray();
    }
    int[] ends = lineEnds;
    return InputException.atLine(
        name, 1L + Search.first(ends.length, i -> ends[i] > offset), reason);
  }

  /** Notes a fault that costs only the line or label that has it. */
  public void report(InputException fault) {
    faults.add(fault);
  }

  /** Runs the step, and reports its {@link IllegalArgumentException} as a fault at the offset. */
  public void attempt(int offset, Runnable step) {
    try {
      step.run();
    } catch (NumberFormatException e) {
      report(
          faultAt(offset, "expected a whole number: " + StringUtils.uncapitalize(e.getMessage())));
    } catch (IllegalArgumentException e) {
      report(faultAt(offset, String.valueOf(e.getMessage())));
    }
  }

  public List<InputException> faults() {
    return List.copyOf(faults);
  }

  public void replace(int begin, int end, String text) {
    edits.add(new Edit(begin, end, text));
  }

  /** Removes an element with its indentation. */
  public void remove(int begin, int end) {
    replace(begin - indentation(begin).length(), end, "");
  }

  /** The white space before the offset, line breaks included. */
  public String indentation(int offset) {
    int begin = offset;
    while (begin > 0 && Character.isWhitespace(content.charAt(begin - 1))) {
      begin--;
    }
    return content.substring(begin, offset);
  }

  /** Sets attributes, given as names and values in turn, in the start tag between the offsets. */
  public void setAttributes(int begin, int end, Object... namesAndValues) {
    String tag = content.substring(begin, end);
    for (int i = 0; i < namesAndValues.length; i += 2) {
      String attribute =
          namesAndValues[i] + "=\"" + XmlCursor.escape(namesAndValues[i + 1].toString()) + "\"";
      Matcher old =
          Pattern.compile("(?<=\\s)" + namesAndValues[i] + "\\s*=\\s*(\"[^\"]*\"|'[^']*')")
              .matcher(tag);
      int close = tag.length() - (tag.endsWith("/>") ? 2 : 1);
      tag =
          old.find()
              ? tag.substring(0, old.start()) + attribute + tag.substring(old.end())
              : tag.substring(0, close).stripTrailing() + " " + attribute + tag.substring(close);
    }
    replace(begin, end, tag);
  }

  /** The content with the edits made, to be written as UTF-8. */
  public String edited() {
    StringBuilder out = new StringBuilder(content.length());
    int done = 0;
    for (Edit edit : edits.stream().sorted(Comparator.comparingInt(Edit::begin)).toList()) {
      out.append(content, done, Math.max(done, edit.begin())).append(edit.text());
      done = Math.max(done, edit.end());
    }
    return ENCODING.matcher(out.append(content, done, content.length())).replaceFirst("$1UTF-8");
  }
}
