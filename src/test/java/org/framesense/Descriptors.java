package org.framesense;

import static java.util.stream.Collectors.joining;
import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;
import static org.apache.uima.fit.factory.CollectionReaderFactory.createReaderDescription;

import java.io.File;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.fit.factory.TypeSystemDescriptionFactory;
import org.apache.uima.resource.ResourceCreationSpecifier;
import org.apache.uima.resource.metadata.ConfigurationParameter;
import org.apache.uima.resource.metadata.Import;
import org.apache.uima.resource.metadata.ProcessingResourceMetaData;
import org.apache.uima.resource.metadata.TypeDescription;
import org.apache.uima.util.XMLInputSource;
import org.apache.uima.util.XMLizable;
import org.framesense.io.CorpusReader;
import org.framesense.io.CorpusWriter;
import org.framesense.io.OutputFormat;
import org.framesense.io.Purpose;

/** Makes the files of {@code desc/} and the reference page from the code. */
final class Descriptors {
  private static final String TYPES = "org.framesense.type.Framesense";

  private final Map<String, String> files = new TreeMap<>();
  private final Map<String, ResourceCreationSpecifier> components = new LinkedHashMap<>();

  static Map<String, String> generate() throws Exception {
    Descriptors all = new Descriptors();
    all.aggregate(
        "Annotation",
        Pipelines.annotation(EnumSet.allOf(Layer.class), layer -> Map.of(), 1),
        Purpose.ANNOTATE,
        OutputFormat.JSONL);
    all.aggregate("Tagging", Pipelines.tagging(Map.of()), Purpose.TAG, OutputFormat.SOURCE);
    all.aggregate(
        "Validation", Pipelines.validation(Map.of(), 1), Purpose.VALIDATE, OutputFormat.SOURCE);
    all.component("CorpusReader", createReaderDescription(CorpusReader.class));
    all.component("CorpusWriter", createEngineDescription(CorpusWriter.class));
    all.files.put("docs/reference.md", all.reference());
    return all.files;
  }

  private void put(String name, XMLizable descriptor) throws Exception {
    StringWriter xml = new StringWriter();
    descriptor.toXML(xml);
    files.put(
        "desc/" + name + ".xml",
        xml.toString().lines().filter(line -> !line.isBlank()).collect(joining("\n", "", "\n")));
  }

  private void component(String name, ResourceCreationSpecifier component) throws Exception {
    ProcessingResourceMetaData metaData = (ProcessingResourceMetaData) component.getMetaData();
    metaData.setTypeSystem(TypeSystemDescriptionFactory.createTypeSystemDescription(TYPES));
    // These would otherwise depend on whether the classes come from a jar.
    metaData.setVersion(null);
    metaData.setVendor(null);
    components.put(name, component);
    put(name, component);
  }

  private void aggregate(
      String name, AnalysisEngineDescription aggregate, Purpose purpose, OutputFormat format)
      throws Exception {
    var delegates = aggregate.getDelegateAnalysisEngineSpecifiersWithImports();
    for (String engine : List.copyOf(delegates.keySet())) {
      component(engine, (AnalysisEngineDescription) delegates.get(engine));
      Import reference = UIMAFramework.getResourceSpecifierFactory().createImport();
      reference.setLocation(engine + ".xml");
      delegates.put(engine, reference);
    }
    put(name, aggregate);
    files.put(
        "desc/cpe/" + name + ".xml",
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <cpeDescription xmlns="http://uima.apache.org/resourceSpecifier">
          <collectionReader>
            <collectionIterator>
              <descriptor><import location="../CorpusReader.xml"/></descriptor>
              <configurationParameterSettings>
        %s%s      </configurationParameterSettings>
            </collectionIterator>
          </collectionReader>
          <casProcessors casPoolSize="4" processingUnitThreadCount="2">
        %s%s  </casProcessors>
          <cpeConfig>
            <numToProcess>-1</numToProcess>
            <deployAs>immediate</deployAs>
            <checkpoint batch="0" time="300000ms"/>
            <timerImpl/>
          </cpeConfig>
        </cpeDescription>
        """
            .formatted(
                setting("sourceLocation", "input"),
                setting("purpose", purpose.name()),
                processor(name, ""),
                processor(
                    "CorpusWriter",
                    setting("targetLocation", "output") + setting("format", format.name()))));
  }

  private static String setting(String name, String value) {
    return "        <nameValuePair><name>%s</name><value><string>%s</string></value></nameValuePair>\n"
        .formatted(name, value);
  }

  /** The first fault ends the run; by default a CPE would finish with documents missing. */
  private static String processor(String name, String settings) {
    return """
            <casProcessor deployment="integrated" name="%1$s">
              <descriptor><import location="../%1$s.xml"/></descriptor>
              <configurationParameterSettings>
        %2$s      </configurationParameterSettings>
              <deploymentParameters/>
              <errorHandling>
                <errorRateThreshold action="terminate" value="0/1000"/>
                <maxConsecutiveRestarts action="terminate" value="0"/>
                <timeout max="100000" default="-1"/>
              </errorHandling>
              <checkpoint batch="10000" time="1000ms"/>
            </casProcessor>
        """
        .formatted(name, settings);
  }

  private String reference() throws Exception {
    StringBuilder page =
        new StringBuilder(
            "# Components and types\n\nGenerated from the code by `./mvnw test -Dtest=DescriptorsTest -Ddescriptors.write`.\n");
    components.forEach(
        (name, component) -> {
          ProcessingResourceMetaData metaData =
              (ProcessingResourceMetaData) component.getMetaData();
          page.append("\n## ")
              .append(name)
              .append("\n\n`")
              .append(component.getImplementationName())
              .append("`: ")
              .append(metaData.getDescription())
              .append("\n");
          Arrays.stream(metaData.getCapabilities())
              .forEach(
                  capability ->
                      page.append(types("Reads", capability.getInputs()))
                          .append(types("Writes", capability.getOutputs())));
          page.append("\n| Parameter | Default | Meaning |\n|---|---|---|\n");
          Arrays.stream(
                  metaData.getConfigurationParameterDeclarations().getConfigurationParameters())
              .sorted(Comparator.comparing(ConfigurationParameter::getName))
              .forEach(
                  parameter ->
                      page.append(
                          "| `%s` | %s | %s |\n"
                              .formatted(
                                  parameter.getName(),
                                  Objects.toString(
                                      metaData
                                          .getConfigurationParameterSettings()
                                          .getParameterValue(parameter.getName()),
                                      ""),
                                  parameter.getDescription())));
        });
    for (TypeDescription type :
        UIMAFramework.getXMLParser()
            .parseTypeSystemDescription(new XMLInputSource(new File("typesystem/Framesense.xml")))
            .getTypes()) {
      page.append(
          "\n## Type %s\n\n%s Extends `%s`.\n\n| Feature | Range | Meaning |\n|---|---|---|\n"
              .formatted(type.getName(), type.getDescription(), simple(type.getSupertypeName())));
      Arrays.stream(type.getFeatures())
          .forEach(
              feature ->
                  page.append(
                      "| `%s` | %s | %s |\n"
                          .formatted(
                              feature.getName(),
                              simple(feature.getRangeTypeName()),
                              feature.getDescription())));
    }
    return page.toString();
  }

  private static String types(String verb, org.apache.uima.analysis_engine.TypeOrFeature[] types) {
    return types.length == 0
        ? ""
        : Arrays.stream(types)
            .map(type -> simple(type.getName()))
            .collect(joining(", ", verb + " ", ".\n"));
  }

  private static String simple(String type) {
    return StringUtils.substringAfterLast(type, '.');
  }
}
