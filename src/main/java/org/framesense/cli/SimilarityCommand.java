package org.framesense.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.StringUtils;
import org.framesense.format.Cells;
import org.framesense.lookup.SynsetNames;
import org.framesense.store.InputException;
import org.framesense.store.TextFiles;
import org.framesense.wordnet.Similarity;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Compares synsets. */
@Command(
    name = "similarity",
    description = "Compare two synsets, or each tab-separated pair on standard input.",
    footer = "%nExample: framesense similarity --measure wup dog#n#1 cat#n#1")
final class SimilarityCommand implements Callable<Integer> {
  private static final int PLACES = 6;

  @Spec CommandSpec command;

  @Option(
      names = "--measure",
      paramLabel = "NAME",
      description = "${COMPLETION-CANDIDATES}. Default: path.")
  Similarity measure = Similarity.PATH;

  @Parameters(
      arity = "0..2",
      paramLabel = "SYNSET",
      description = "Written 02084071-n, dog#n#1, dog.n.01 or as a sense key.")
  List<String> pair = new ArrayList<>();

  @Override
  public Integer call() {
    PrintWriter out = command.commandLine().getOut();
    if (pair.size() == 1) {
      throw new ParameterException(
          command.commandLine(), "name two synsets, or none to read pairs from standard input");
    }
    if (pair.size() == 2) {
      out.println(score(pair.get(0), pair.get(1)));
      return 0;
    }
    try {
      return scoreLines(new BufferedReader(TextFiles.decode(System.in, UTF_8)), out);
    } catch (IOException e) {
      throw new InputException("standard input", e);
    }
  }

  /** A line that cannot be scored keeps its place, without a score. */
  private int scoreLines(BufferedReader in, PrintWriter out) throws IOException {
    int status = 0;
    long number = 0;
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      number++;
      String[] cells = StringUtils.split(line, line.contains("\t") ? "\t" : ",; ");
      try {
        if (cells.length == 1 && !line.isBlank()) {
          throw new InputException(
              StringUtils.abbreviate(line, 40), "expected two synsets and a tab between them");
        }
        out.write(line.isBlank() ? "" : line + "\t" + score(cells[0], cells[1]) + "\n");
      } catch (InputException e) {
        out.write(line + "\t\n");
        Main.complain(command, "standard input: line " + number + ": " + e.getMessage());
        status = Main.FAILED;
      }
      if (!in.ready()) {
        out.flush();
      }
    }
    return status;
  }

  private String score(String a, String b) {
    return Cells.decimal(
        SynsetNames.similarity(measure, SynsetNames.parse(a), SynsetNames.parse(b)), PLACES);
  }
}
