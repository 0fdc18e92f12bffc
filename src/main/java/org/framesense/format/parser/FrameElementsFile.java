package org.framesense.format.parser;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import org.apache.commons.lang3.StringUtils;
import org.framesense.format.DocumentBuilder;
import org.framesense.store.InputException;
import org.framesense.store.SourceFile;
import org.framesense.text.Document;
import org.framesense.text.FrameLabel;
import org.framesense.text.Range;
import org.framesense.text.Revision;
import org.framesense.text.RoleLabel;
import org.framesense.text.Span;
import org.framesense.text.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * SEMAFOR's frame.elements, versions 2 and 3: a line for each role set, token offsets inclusive.
 */
public final class FrameElementsFile {
  /** After the rank and, in version 3, the score come these; then roles and spans in turn. */
  private static final int COUNT = 0;

  private static final int FRAME = 1;
  private static final int UNIT = 2;
  private static final int TARGET = 3;
  private static final int SENTENCE = 5;
  private static final int ROLES = 6;

  /** Marks a role that is kept although it was rejected, as linguists mark what is wrong. */
  private static final String REJECTED = "*";

  private record Row(
      MatchResult line, List<String> leading, List<String> fields, int rank, int sentence) {}

  private FrameElementsFile() {}

  public static Document read(SourceFile file, @Nullable String sentences, Revision revision) {
    if (sentences == null) {
      throw new InputException(
          file.name(),
          "frame.elements has no words: name the tokenised sentences with --sentences");
    }
    List<List<String>> words = TokenisedSentences.words(sentences);
    Map<Integer, Map<String, Row>> best = new HashMap<>();
    for (MatchResult line : file.lines()) {
      if (!line.group().isBlank()) {
        file.attempt(
            line.start(),
            () -> {
              Row row = row(line, words.size());
              best.computeIfAbsent(row.sentence(), unused -> new LinkedHashMap<>())
                  .merge(
                      row.fields().get(FRAME) + " " + row.fields().get(TARGET),
                      row,
                      (a, b) -> b.rank() < a.rank() ? b : a);
            });
      }
    }
    DocumentBuilder document = new DocumentBuilder();
    for (int i = 0; i < words.size(); i++) {
      List<Span> tokens = document.addUntagged(words.get(i));
      List<FrameLabel> frames = new ArrayList<>();
      best.getOrDefault(i, Map.of())
          .values()
          .forEach(
              row ->
                  file.attempt(
                      row.line().start(), () -> frames.add(frame(row, tokens, file, revision))));
      document.endSentence(sentence -> sentence.withFrames(frames));
    }
    return document.build(file.name());
  }

  private static Row row(MatchResult line, int sentences) {
    List<String> all = List.of(line.group().strip().split("\t", -1));
    int leading = all.size() > 2 && StringUtils.isNumeric(all.get(2)) ? 2 : 1;
    int roleFields = all.size() - leading - ROLES;
    if (roleFields < 0 || roleFields % 2 != 0) {
      throw new IllegalArgumentException(
          "not a line of frame.elements: it has " + all.size() + " tab-separated columns");
    }
    int sentence = Integer.parseInt(all.get(leading + SENTENCE));
    if (sentence < 0 || sentence >= sentences) {
      throw new IllegalArgumentException(
          "there is no sentence " + sentence + " among the " + sentences + " given");
    }
    return new Row(
        line,
        all.subList(0, leading),
        all.subList(leading, all.size()),
        leading == 2 ? Integer.parseInt(all.get(0)) : 0,
        sentence);
  }

  private static FrameLabel frame(Row row, List<Span> tokens, SourceFile file, Revision revision) {
    List<String> fields = row.fields();
    List<Span> parts =
        DocumentBuilder.runs(
            tokens, Arrays.stream(fields.get(TARGET).split("_", -1)).mapToInt(Integer::parseInt));
    List<RoleLabel> roles = new ArrayList<>();
    FrameLabel frame = FrameLabel.given(parts, fields.get(FRAME), fields.get(UNIT), roles);
    List<String> kept = new ArrayList<>(fields.subList(0, ROLES));
    for (int i = ROLES; i < fields.size(); i += 2) {
      List<String> pair = new ArrayList<>(fields.subList(i, i + 2));
      file.attempt(
          row.line().start(),
          () -> {
            String span = pair.get(1);
            RoleLabel role =
                new RoleLabel(
                    DocumentBuilder.covering(
                        tokens,
                        Integer.parseInt(StringUtils.substringBefore(span, ':')),
                        Integer.parseInt(span.substring(span.indexOf(':') + 1)) + 1),
                    StringUtils.stripStart(pair.get(0), REJECTED));
            roles.add(role);
            revision
                .of(frame, role)
                .ifPresent(
                    change -> {
                      pair.clear();
                      pair.addAll(written(change, tokens));
                    });
          });
      kept.addAll(pair);
    }
    if (!kept.equals(fields)) {
      kept.set(COUNT, Integer.toString(1 + (kept.size() - ROLES) / 2));
      file.replace(
          row.line().start(),
          row.line().end(),
          String.join("\t", row.leading()) + "\t" + String.join("\t", kept));
    }
    return frame;
  }

  private static List<String> written(Revision.Change change, List<Span> tokens) {
    RoleLabel label = change.label();
    if (label == null) {
      return List.of();
    }
    Range range = DocumentBuilder.range(tokens, label.span());
    return List.of(
        (Verdict.Outcome.REJECTED.toString().equals(change.mark()) ? REJECTED : "") + label.role(),
        range.from() + (range.size() > 1 ? ":" + range.last() : ""));
  }
}
