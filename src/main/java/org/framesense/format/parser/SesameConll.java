package org.framesense.format.parser;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.framesense.format.DocumentBuilder;
import org.framesense.format.TabLine;
import org.framesense.store.SourceFile;
import org.framesense.text.Document;
import org.framesense.text.FrameLabel;
import org.framesense.text.Range;
import org.framesense.text.Revision;
import org.framesense.text.RoleLabel;
import org.framesense.text.Span;
import org.jspecify.annotations.Nullable;

/** open-SESAME's CoNLL: the whole sentence once for each frame, with roles as B-, I-, S- or O. */
public final class SesameConll {
  private static final int FORM = 1;
  private static final int LEMMA = 3;
  private static final int SENTENCE = 6;
  private static final int UNIT = 12;
  private static final int FRAME = 13;
  private static final int ROLE = 14;
  private static final Pattern BYTE_LITERAL = Pattern.compile("b(['\"])(.*)\\1");
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:x(\\p{XDigit}{2})|(.))");

  private final SourceFile file;
  private final @Nullable List<List<String>> given;
  private final Revision revision;
  private final DocumentBuilder document = new DocumentBuilder();

  private SesameConll(SourceFile file, @Nullable String sentences, Revision revision) {
    this.file = file;
    this.revision = revision;
    given = sentences == null ? null : TokenisedSentences.words(sentences);
  }

  /** The real words come from the sentences, if given: the file's own are in lower case, or UNK. */
  public static Document read(SourceFile file, @Nullable String sentences, Revision revision) {
    SesameConll reader = new SesameConll(file, sentences, revision);
    List<List<TabLine>> open = new ArrayList<>();
    for (List<TabLine> block : TabLine.blocks(file)) {
      Optional<TabLine> broken = block.stream().filter(line -> line.size() <= ROLE).findFirst();
      if (broken.isPresent()) {
        file.report(
            file.faultAt(
                broken.get().begin(),
                "expected 15 tab-separated columns, found " + broken.get().size()));
        continue;
      }
      if (!open.isEmpty() && !isSameSentence(open.get(0), block)) {
        reader.sentence(open);
        open.clear();
      }
      open.add(block);
    }
    if (!open.isEmpty()) {
      reader.sentence(open);
    }
    return reader.document.build(file.name());
  }

  private static boolean isSameSentence(List<TabLine> a, List<TabLine> b) {
    return a.size() == b.size()
        && a.get(0).field(SENTENCE).equals(b.get(0).field(SENTENCE))
        && IntStream.range(0, a.size())
            .allMatch(i -> a.get(i).field(FORM).equals(b.get(i).field(FORM)));
  }

  private void sentence(List<List<TabLine>> blocks) {
    List<FrameLabel> frames = new ArrayList<>();
    file.attempt(
        blocks.get(0).get(0).begin(),
        () -> {
          List<Span> tokens = document.addUntagged(words(blocks.get(0)));
          blocks.forEach(
              block ->
                  file.attempt(
                      block.get(0).begin(), () -> frame(block, tokens).ifPresent(frames::add)));
        });
    document.endSentence(sentence -> sentence.withFrames(frames));
  }

  private List<String> words(List<TabLine> block) {
    if (given == null) {
      return block.stream().map(SesameConll::word).toList();
    }
    int number = Integer.parseInt(block.get(0).field(SENTENCE));
    if (number < 0 || number >= given.size() || given.get(number).size() != block.size()) {
      throw new IllegalArgumentException(
          "the given sentences have no number " + number + " of " + block.size() + " tokens");
    }
    return given.get(number);
  }

  private static String word(TabLine line) {
    Matcher literal = BYTE_LITERAL.matcher(line.field(FORM));
    if (!literal.matches()) {
      return line.field(line.field(FORM).equals("UNK") ? LEMMA : FORM);
    }
    String bytes =
        ESCAPE
            .matcher(literal.group(2))
            .replaceAll(
                escape ->
                    Matcher.quoteReplacement(
                        escape.group(1) == null
                            ? escape.group(2)
                            : Character.toString(Integer.parseInt(escape.group(1), 16))));
    return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), UTF_8);
  }

  private Optional<FrameLabel> frame(List<TabLine> block, List<Span> tokens) {
    int[] target =
        IntStream.range(0, block.size())
            .filter(i -> !block.get(i).field(FRAME).equals("_"))
            .toArray();
    if (target.length == 0) {
      return Optional.empty();
    }
    TabLine first = block.get(target[0]);
    FrameLabel frame =
        FrameLabel.given(
            DocumentBuilder.runs(tokens, Arrays.stream(target)),
            first.field(FRAME),
            first.field(UNIT),
            roles(block, tokens));
    if (frame.roles().stream().anyMatch(role -> revision.of(frame, role).isPresent())) {
      rewrite(block, tokens, frame);
    }
    return Optional.of(frame);
  }

  private static List<RoleLabel> roles(List<TabLine> block, List<Span> tokens) {
    List<RoleLabel> roles = new ArrayList<>();
    int from = 0;
    while (from < block.size()) {
      String tag = block.get(from).field(ROLE);
      int to = from + 1;
      if (tag.matches("[BIS]-.+")) {
        while (to < block.size() && block.get(to).field(ROLE).equals("I" + tag.substring(1))) {
          to++;
        }
        roles.add(new RoleLabel(DocumentBuilder.covering(tokens, from, to), tag.substring(2)));
      } else if (!tag.matches("[O_]")) {
        throw new IllegalArgumentException("in this block, \"" + tag + "\" is no role tag");
      }
      from = to;
    }
    return roles;
  }

  /** Marks go into a sixteenth column. */
  private void rewrite(List<TabLine> block, List<Span> tokens, FrameLabel frame) {
    String[] tags = block.stream().map(line -> line.field(ROLE)).toArray(String[]::new);
    List<RoleLabel> changed =
        frame.roles().stream().filter(role -> revision.of(frame, role).isPresent()).toList();
    changed.forEach(
        role -> DocumentBuilder.range(tokens, role.span()).indices().forEach(i -> tags[i] = "O"));
    for (RoleLabel role : changed) {
      Revision.Change change = revision.of(frame, role).orElseThrow();
      RoleLabel label = change.label();
      if (label != null) {
        Range range = DocumentBuilder.range(tokens, label.span());
        range
            .indices()
            .forEach(
                i ->
                    tags[i] =
                        (range.size() == 1 ? "S-" : i == range.from() ? "B-" : "I-")
                            + label.role()
                            + (change.mark() == null ? "" : "\t" + change.mark()));
      }
    }
    IntStream.range(0, tags.length).forEach(i -> block.get(i).replace(ROLE, tags[i], file));
  }
}
