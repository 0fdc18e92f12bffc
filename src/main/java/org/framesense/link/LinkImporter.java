package org.framesense.link;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.Strings;
import org.framesense.format.Cells;
import org.framesense.store.InputException;
import org.framesense.store.ModelCard;
import org.framesense.store.ModelFile;
import org.framesense.store.ModelWriter;
import org.framesense.store.Scratch;
import org.framesense.store.TextFiles;
import org.framesense.store.Workbench;
import org.jspecify.annotations.Nullable;

/**
 * Builds a linker model from a user's own Wikipedia dump, YAGO and BabelNet. The ranker, and
 * whatever those files do not say, come from the shipped model.
 */
public final class LinkImporter {
  /** Of two synsets for a page, the one from the source that is named first wins. */
  private static final List<String> PRIORITIES = List.of("BabelNet", "aligned", "YAGO", "class");

  private final Workbench bench;
  private final LinkTablesWriter tables;
  private final DumpCounter dumps;
  private final YagoFacts yago;
  private ModelCard card;
  private boolean hasDump;

  private LinkImporter(Workbench bench, Scratch scratch, ModelCard card) {
    this.bench = bench;
    this.card = card;
    tables = new LinkTablesWriter(scratch);
    dumps = new DumpCounter(scratch);
    yago = new YagoFacts(scratch);
  }

  /**
   * Replaces the model only when all has gone well.
   *
   * @param files recognised by their content
   * @param kept a folder that gets the tables counted from the dump
   */
  public static ModelCard build(
      List<Path> files, Path model, @Nullable Path kept, Workbench bench) {
    ModelFile shipped = ModelFile.open(null, Linker.NAME);
    try (Scratch scratch = new Scratch()) {
      LinkImporter importer =
          new LinkImporter(
              bench,
              scratch,
              new ModelCard(
                      shipped.card().lines().stream()
                          .filter(line -> line.matches("(name|encoder|source): .*"))
                          .toList())
                  .with("command", "framesense data import"));
      files.forEach(importer::read);
      ModelWriter out = new ModelWriter();
      importer.finish(
          new LinkTables(shipped),
          Files.createDirectories(kept == null ? scratch.newFile() : kept),
          out);
      shipped.copyTo(out, LinkContext.LEARNT);
      out.write(model, importer.card);
      return importer.card;
    } catch (IOException e) {
      throw new InputException(kept == null ? "a temporary file" : kept, e);
    }
  }

  private void read(Path file) {
    try {
      String start = start(file);
      String kind;
      if (start.contains("<mediawiki")) {
        kind = "Wikipedia (its editors), CC BY-SA";
        hasDump = true;
        dumps.read(file, bench);
      } else if (start.stripLeading().startsWith("bn:")) {
        kind = "BabelNet, non-commercial";
        BabelNetExport.read(
            file,
            false,
            (title, synset) ->
                tables.addFacts(Page.of(title, synset, true, -1), PRIORITIES.indexOf("BabelNet")));
      } else if (Pattern.compile("(?im)^\\s*+@?(prefix|base) ").matcher(start).find()) {
        kind = "YAGO, CC BY 3.0";
        yago.readTurtle(file);
      } else if (Strings.CS.containsAny(
          start, "\trdf:type\t", "\trdfs:subClassOf\t", "\twikicat", "\twordnet_", "<hasGloss>")) {
        kind = "YAGO, CC BY 3.0";
        yago.readTsv(file);
      } else {
        throw new InputException(
            file, "neither a MediaWiki XML dump, nor YAGO as TSV or Turtle, nor BabelNet's export");
      }
      card = card.with("source", Cells.printable(String.valueOf(file.getFileName())) + ": " + kind);
    } catch (IOException e) {
      throw new InputException(file, e);
    }
  }

  private static String start(Path file) throws IOException {
    try (Reader in = TextFiles.open(file)) {
      char[] first = new char[2000];
      return new String(first, 0, IOUtils.read(in, first));
    }
  }

  private void finish(LinkTables shipped, Path folder, ModelWriter out) throws IOException {
    if (hasDump) {
      bench.progress("counting the links of %d articles", dumps.articles());
      dumps.write(folder);
      TextFiles.forEachRow(
          folder.resolve(LinkCorpus.ANCHORS),
          4,
          row -> tables.addLinks(row[0], row[1], LinkCorpus.weight(row)));
      LinkCorpus.addSurfaces(folder, tables);
      card = card.with("articles", dumps.articles());
    } else {
      tables.addLinksOf(shipped);
    }
    yago.forEachClass(
        (title, synset) ->
            tables.addFacts(Page.of(title, synset, false, -1), PRIORITIES.indexOf("YAGO")));
    shipped
        .pages()
        .forEach(
            page ->
                tables.addFacts(page, PRIORITIES.indexOf(page.aligned() ? "aligned" : "class")));
    tables.write(out);
  }
}
