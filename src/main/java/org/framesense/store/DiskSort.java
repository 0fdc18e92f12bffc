package org.framesense.store;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import org.apache.commons.lang3.StringUtils;

/** Groups rows of text by their first field in bounded memory, through sorted runs on disk. */
public final class DiskSort {
  private static final int RUN_CHARACTERS = 12 << 20;
  private static final int ROW_OVERHEAD = 40;

  /** Takes the rows with one key, in order. They must be consumed before it returns. */
  public interface Group {
    void accept(String key, Iterator<String[]> rows) throws IOException;
  }

  private record Head(String line, BufferedReader rest) {}

  private final Scratch scratch;
  private final List<String> pending = new ArrayList<>();
  private final List<Path> runs = new ArrayList<>();
  private int pendingCharacters;

  public DiskSort(Scratch scratch) {
    this.scratch = scratch;
  }

  /** No field may hold a tab, a line break or a character below them. */
  public void add(Object... fields) {
    String line = StringUtils.join(fields, '\t');
    pending.add(line);
    pendingCharacters += line.length() + ROW_OVERHEAD;
    if (pendingCharacters > RUN_CHARACTERS) {
      flush();
    }
  }

  private void flush() {
    pending.sort(StringTable.ORDER);
    Path run = scratch.newFile();
    try {
      runs.add(Files.write(run, pending));
    } catch (IOException e) {
      throw new InputException(run, e);
    }
    pending.clear();
    pendingCharacters = 0;
  }

  /** The keys come in {@link StringTable#ORDER}. */
  public void forEachGroup(Group group) throws IOException {
    flush();
    PriorityQueue<Head> heads =
        new PriorityQueue<>(Comparator.comparing(Head::line, StringTable.ORDER));
    try {
      for (Path run : runs) {
        advance(Files.newBufferedReader(run), heads);
      }
      while (!heads.isEmpty()) {
        String key = StringUtils.substringBefore(heads.element().line(), '\t');
        Iterator<String[]> rows =
            new Iterator<>() {
              @Override
              public boolean hasNext() {
                return !heads.isEmpty()
                    && StringUtils.substringBefore(heads.element().line(), '\t').equals(key);
              }

              @Override
              public String[] next() {
                Head head = heads.remove();
                advance(head.rest(), heads);
                return head.line().split("\t", -1);
              }
            };
        group.accept(key, rows);
        rows.forEachRemaining(unused -> {});
      }
    } finally {
      heads.forEach(head -> org.apache.commons.io.IOUtils.closeQuietly(head.rest()));
    }
  }

  private static void advance(BufferedReader run, Queue<Head> heads) {
    try {
      String line = run.readLine();
      if (line == null) {
        run.close();
      } else {
        heads.add(new Head(line, run));
      }
    } catch (IOException e) {
      throw new InputException("a temporary file", e);
    }
  }
}
