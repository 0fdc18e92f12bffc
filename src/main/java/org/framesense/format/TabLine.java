package org.framesense.format;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import org.framesense.store.SourceFile;

/** A line of tab-separated fields, and where it starts in its file. */
public record TabLine(int begin, List<String> fields) {
  /** The runs of lines between blank ones. */
  public static List<List<TabLine>> blocks(SourceFile file) {
    List<List<TabLine>> blocks = new ArrayList<>();
    int end = -1;
    for (MatchResult line : file.lines()) {
      if (!line.group().isBlank()) {
        if (end < 0 || line.start() - end > (file.content().startsWith("\r\n", end) ? 2 : 1)) {
          blocks.add(new ArrayList<>());
        }
        blocks
            .get(blocks.size() - 1)
            .add(new TabLine(line.start(), List.of(line.group().stripTrailing().split("\t", -1))));
        end = line.end();
      }
    }
    return blocks;
  }

  public int size() {
    return fields.size();
  }

  public String field(int index) {
    return fields.get(index);
  }

  public void replace(int index, String text, SourceFile file) {
    int at = begin + index + fields.stream().limit(index).mapToInt(String::length).sum();
    file.replace(at, at + field(index).length(), text);
  }
}
