package org.framesense.link;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.RiotException;
import org.apache.jena.riot.system.ErrorHandlerFactory;
import org.apache.jena.riot.system.StreamRDFBase;
import org.framesense.format.Cells;
import org.framesense.store.DiskSort;
import org.framesense.store.InputException;
import org.framesense.store.Scratch;
import org.framesense.store.TextFiles;
import org.framesense.wordnet.Synset;

/**
 * Joins YAGO's types and taxonomy, as TSV or Turtle, into a class for each page, in bounded memory.
 */
final class YagoFacts {
  private final DiskSort byCategory;
  private final DiskSort byPage;

  YagoFacts(Scratch scratch) {
    byCategory = new DiskSort(scratch);
    byPage = new DiskSort(scratch);
  }

  void readTsv(Path file) {
    TextFiles.forEachRow(
        file,
        2,
        row -> {
          String[] fact =
              row.length == 2
                  ? new String[] {"", "<" + row[0] + ">", "rdf:type", "<" + row[1].strip() + ">"}
                  : row;
          if (fact.length < 4
              || (fact[3].startsWith("<") && !fact[3].strip().endsWith(">"))
              || fact[3].isBlank()) {
            throw new IllegalArgumentException(
                "not a whole fact: expected an id, a subject, a predicate and an object");
          }
          add(
              StringUtils.strip(fact[1], "<> "),
              fact[2].strip(),
              StringUtils.strip(fact[3], "<> "));
        });
  }

  @SuppressWarnings(
      "deprecation") // Jena would rather decode the bytes itself, and without checking them.
  void readTurtle(Path file) throws IOException {
    try (Reader in = TextFiles.open(file)) {
      RDFParser.create()
          .source(in)
          .lang(Lang.TURTLE)
          .base("http://yago-knowledge.org/resource/")
          .checking(false)
          .errorHandler(ErrorHandlerFactory.errorHandlerExceptionOnError())
          .parse(
              new StreamRDFBase() {
                @Override
                public void triple(Triple fact) {
                  add(
                      local(fact.getSubject().toString()),
                      fact.getPredicate().toString(),
                      local(fact.getObject().toString()));
                }
              });
    } catch (RiotException | org.apache.jena.atlas.AtlasException e) {
      throw new InputException(file, "malformed Turtle: " + e.getMessage(), e);
    }
  }

  private static String local(String iri) {
    return iri.replaceFirst("^.*?/resource/", "");
  }

  private void add(String subject, String predicate, String object) {
    Optional<Synset> synset = PageTypes.yagoClass(object);
    if (predicate.endsWith("subClassOf") && subject.startsWith("wikicat")) {
      synset.ifPresent(kind -> byCategory.add(Cells.printable(subject), 0, kind.index()));
    } else if (predicate.matches(".*[:#]type") && synset.isPresent()) {
      byPage.add(Titles.canonical(subject), synset.get().index());
    } else if (predicate.matches(".*[:#]type") && object.startsWith("wikicat")) {
      byCategory.add(Cells.printable(object), 1, Titles.canonical(subject));
    }
  }

  void forEachClass(BiConsumer<String, Synset> consumer) throws IOException {
    byCategory.forEachGroup(
        (category, rows) -> {
          List<String> classes = new ArrayList<>();
          rows.forEachRemaining(
              row -> {
                if (row[1].equals("0")) {
                  classes.add(row[2]);
                } else {
                  classes.forEach(kind -> byPage.add(row[2], kind));
                }
              });
        });
    byPage.forEachGroup(
        (title, rows) -> {
          List<Synset> classes = new ArrayList<>();
          rows.forEachRemaining(row -> classes.add(new Synset(Integer.parseInt(row[1]))));
          PageTypes.consensus(classes).ifPresent(synset -> consumer.accept(title, synset));
        });
  }
}
