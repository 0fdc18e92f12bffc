package org.framesense.format;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.framesense.store.SourceFile;
import org.framesense.text.Document;
import org.framesense.text.Tag;

/** Reads CoNLL-U and CoNLL-U Plus: words, lemmas, tags and heads. */
public final class ConllU {
  private static final String COLUMNS = "# global.columns =";

  private final DocumentBuilder document = new DocumentBuilder();
  private List<String> columns =
      List.of("ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC");

  private ConllU() {}

  /** A multiword token gives way to its words, and empty nodes are left out. */
  public static Document read(SourceFile file) {
    ConllU reader = new ConllU();
    TabLine.blocks(file).forEach(block -> reader.sentence(block, file));
    return reader.document.build(file.name());
  }

  private void sentence(List<TabLine> block, SourceFile file) {
    List<Integer> heads = new ArrayList<>();
    for (TabLine line : block) {
      if (line.field(0).startsWith(COLUMNS)) {
        columns = List.of(StringUtils.split(line.field(0).substring(COLUMNS.length())));
      } else if (!line.field(0).startsWith("#") && line.size() != columns.size()) {
        throw file.faultAt(
            line.begin(),
            "expected " + columns.size() + " tab-separated columns, found " + line.size());
      } else if (!line.field(0).startsWith("#")
          && !StringUtils.containsAny(value(line, "ID"), "-.")) {
        Tag tag = Tag.of(StringUtils.firstNonEmpty(value(line, "UPOS"), value(line, "XPOS")));
        document.add(
            StringUtils.defaultIfEmpty(value(line, "FORM"), "_"), value(line, "LEMMA"), tag);
        if (value(line, "MISC").contains("SpaceAfter=No")) {
          document.joinNext();
        }
        heads.add(NumberUtils.toInt(value(line, "HEAD"), -1) - 1);
      }
    }
    if (!heads.isEmpty()) {
      boolean parsed = heads.stream().allMatch(head -> head >= -1 && head < heads.size());
      document.endSentence(sentence -> parsed ? sentence.withGovernors(heads) : sentence);
    }
  }

  private String value(TabLine line, String column) {
    int index = columns.indexOf(column);
    return index < 0 || line.field(index).equals("_") ? "" : line.field(index);
  }
}
