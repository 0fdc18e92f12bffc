package org.framesense;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.fit.factory.TypeSystemDescriptionFactory;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.metadata.Import;
import org.apache.uima.resource.metadata.TypeSystemDescription;
import org.apache.uima.util.XMLInputSource;
import org.apache.uima.util.XMLizable;
import org.framesense.type.Frame;
import org.framesense.uima.CasDocuments;
import org.junit.jupiter.api.Test;

/** Generates {@code desc/} when run with {@code -Ddescriptors.write}, and else checks it. */
class DescriptorsTest {
  private static final List<String> TYPE_SYSTEMS = List.of("org.framesense.type.Framesense", "desc.type.DocumentMetaData", "desc.type.NamedEntity", "desc.type.Dependency");

  private static Map<String, XMLizable> descriptors() throws Exception {
    Map<String, XMLizable> descriptors = new TreeMap<>();
    AnalysisEngineDescription aggregate = Pipelines.annotation();
    Map<String, org.apache.uima.resource.metadata.MetaDataObject> delegates = aggregate.getDelegateAnalysisEngineSpecifiersWithImports();
    for (String name : List.copyOf(delegates.keySet())) {
      AnalysisEngineDescription engine = (AnalysisEngineDescription) delegates.get(name);
      engine.getAnalysisEngineMetaData().setTypeSystem(importedTypes());
      descriptors.put(name, engine);
      Import reference = UIMAFramework.getResourceSpecifierFactory().createImport();
      reference.setLocation(name + ".xml");
      delegates.put(name, reference);
    }
    descriptors.put("Annotation", aggregate);
    return descriptors;
  }

  private static TypeSystemDescription importedTypes() {
    return TypeSystemDescriptionFactory.createTypeSystemDescription(TYPE_SYSTEMS.toArray(String[]::new));
  }

  @Test
  void areUpToDate() throws Exception {
    for (Map.Entry<String, XMLizable> descriptor : descriptors().entrySet()) {
      StringWriter xml = new StringWriter();
      descriptor.getValue().toXML(xml);
      String expected = xml.toString().lines().filter(line -> !line.isBlank()).collect(joining("\n", "", "\n"));
      Path file = Path.of("desc", descriptor.getKey() + ".xml");
      if (Boolean.getBoolean("descriptors.write")) {
        Files.writeString(file, expected);
      }
      assertThat(file).as("stale: run ./mvnw test -Dtest=DescriptorsTest -Ddescriptors.write").hasContent(expected);
    }
  }

  private static AnalysisEngine load(String name) throws Exception {
    return UIMAFramework.produceAnalysisEngine(UIMAFramework.getXMLParser().parseResourceSpecifier(new XMLInputSource(new File("desc", name + ".xml"))));
  }

  @Test
  void runInPlainUimaOneByOneAndAsAnAggregate() throws Exception {
    AnalysisEngine aggregate = load("Annotation");
    JCas together = aggregate.newJCas();
    together.setDocumentText("The farmer sold a horse.");
    aggregate.process(together);
    JCas apart = load("Preprocessor").newJCas();
    apart.setDocumentText(together.getDocumentText());
    load("Preprocessor").process(apart);
    for (Layer layer : Layer.values()) {
      load(layer.engine().getSimpleName()).process(apart);
    }
    assertThat(CasDocuments.read(apart)).isEqualTo(CasDocuments.read(together));
    assertThat(together.select(Frame.class).map(Frame::getCategory)).contains("Commerce_sell");
  }
}
