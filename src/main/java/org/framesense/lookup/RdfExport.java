package org.framesense.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.Writer;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.jena.datatypes.xsd.XSDDatatype;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.NodeFactory;
import org.apache.jena.graph.Triple;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.vocabulary.OWL;
import org.apache.jena.vocabulary.RDF;
import org.apache.jena.vocabulary.RDFS;
import org.framesense.format.Cells;
import org.framesense.link.LinkTables;
import org.framesense.mapnet.InducedLexicon;
import org.framesense.mapnet.Pair;
import org.framesense.preference.Preferences;
import org.framesense.wordnet.Synset;

/** The resources as Turtle, each with the OWL vocabulary that they share. */
public final class RdfExport implements Export {
  private static final String VOCABULARY = "urn:framesense:vocabulary:";
  private static final String WORDNET = "http://wordnet-rdf.princeton.edu/wn30/";
  private static final Pattern UNSAFE_IN_IRI = Pattern.compile("[\"%<>?\\[\\\\\\]^`{|}#]");
  private static final String DBPEDIA = "http://dbpedia.org/resource/";
  private static final Map<Node, String> TERMS = new LinkedHashMap<>();

  static {
    org.apache.jena.sys.JenaSystem.init();
    TERMS.put(OWL.Class.asNode(), "Frame Role Preference Pair InducedUnit");
    TERMS.put(OWL.ObjectProperty.asNode(), "frame role synset page");
    TERMS.put(OWL.DatatypeProperty.asNode(), "unit lemma score count probability evidence");
  }

  private final StreamRDF rdf;
  private final Set<Node> described = new HashSet<>();

  public RdfExport(Writer out) {
    rdf =
        new org.apache.jena.riot.writer.WriterStreamRDFBlocks(
            out, org.apache.jena.riot.RIOT.getContext());
  }

  private void write(Runnable statements) {
    rdf.start();
    new TreeMap<>(
            Map.of(
                "fs",
                VOCABULARY,
                "wn30",
                WORDNET,
                "dbr",
                DBPEDIA,
                "rdf",
                RDF.getURI(),
                "rdfs",
                RDFS.getURI(),
                "owl",
                OWL.getURI()))
        .forEach(rdf::prefix);
    add(term(""), RDF.Nodes.type, OWL.Ontology.asNode());
    TERMS.forEach(
        (kind, names) ->
            Arrays.stream(names.split(" ")).forEach(name -> add(term(name), RDF.Nodes.type, kind)));
    statements.run();
    rdf.finish();
  }

  @Override
  public void mapping(List<Pair> pairs) {
    write(
        () ->
            pairs.forEach(
                pair ->
                    describe(
                        iri("pair", pair.frame(), pair.unit(), pair.synset().id()),
                        "Pair",
                        Map.of(
                            "frame",
                            frame(pair.frame()),
                            "unit",
                            text(pair.unit()),
                            "synset",
                            synset(pair.synset()),
                            "score",
                            number(pair.probability())))));
  }

  @Override
  public void lexicon(List<InducedLexicon.Entry> entries, String language) {
    write(
        () ->
            entries.forEach(
                entry ->
                    describe(
                        iri("unit", language, entry.frame(), entry.lemma(), entry.synset().id()),
                        "InducedUnit",
                        Map.of(
                            "frame",
                            frame(entry.frame()),
                            "lemma",
                            NodeFactory.createLiteralLang(entry.lemma(), language),
                            "synset",
                            synset(entry.synset()),
                            "score",
                            number(entry.score())))));
  }

  @Override
  public void preferences(Stream<Preferences.Entry> entries) {
    write(
        () ->
            entries.forEach(
                entry -> {
                  Node role = iri("role", entry.role().toString());
                  describe(
                      role,
                      "Role",
                      Map.of(
                          "frame",
                          frame(entry.role().frame()),
                          "evidence",
                          text(entry.evidence())));
                  add(role, RDFS.Nodes.label, text(entry.role().role()));
                  entry
                      .preferences()
                      .forEach(
                          preference ->
                              describe(
                                  iri(
                                      "preference",
                                      entry.role().toString(),
                                      preference.synset().id()),
                                  "Preference",
                                  Map.of(
                                      "role",
                                      role,
                                      "synset",
                                      synset(preference.synset()),
                                      "count",
                                      number(preference.count()),
                                      "probability",
                                      number(preference.probability()))));
                }));
  }

  private Node frame(String name) {
    Node frame = iri("frame", name);
    if (described.add(frame)) {
      describe(frame, "Frame", Map.of());
      add(frame, RDFS.Nodes.label, text(name));
    }
    return frame;
  }

  /** Princeton's IRIs tell satellites from head adjectives. */
  private Node synset(Synset synset) {
    Node node =
        NodeFactory.createURI(
            WORDNET
                + (synset.senses().get(0).key().contains("%5")
                    ? synset.id().replace("-a", "-s")
                    : synset.id()));
    if (described.add(node)) {
      add(node, RDFS.Nodes.label, text(synset.name()));
      LinkTables.shipped()
          .page(synset)
          .ifPresent(
              page ->
                  add(
                      node,
                      term("page"),
                      NodeFactory.createURI(
                          DBPEDIA
                              + UNSAFE_IN_IRI
                                  .matcher(page.title().replace(' ', '_'))
                                  .replaceAll(found -> URLEncoder.encode(found.group(), UTF_8)))));
    }
    return node;
  }

  private void describe(Node subject, String kind, Map<String, Node> properties) {
    add(subject, RDF.Nodes.type, term(kind));
    new TreeMap<>(properties).forEach((property, value) -> add(subject, term(property), value));
  }

  private void add(Node subject, Node predicate, Node object) {
    rdf.triple(Triple.create(subject, predicate, object));
  }

  private static Node term(String name) {
    return NodeFactory.createURI(VOCABULARY + name);
  }

  private static Node iri(String... parts) {
    return NodeFactory.createURI(
        Arrays.stream(parts)
            .map(part -> URLEncoder.encode(part, UTF_8))
            .collect(joining(":", "urn:framesense:", "")));
  }

  private static Node text(String text) {
    return NodeFactory.createLiteralString(text);
  }

  private static Node number(double value) {
    return NodeFactory.createLiteralDT(Cells.decimal(value, 5), XSDDatatype.XSDdecimal);
  }
}
