package org.framesense.io;

import static java.util.Objects.requireNonNull;

import java.nio.charset.Charset;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.apache.uima.UimaContext;
import org.apache.uima.collection.CollectionException;
import org.apache.uima.fit.component.JCasCollectionReader_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.fit.descriptor.TypeCapability;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.apache.uima.util.Progress;
import org.apache.uima.util.ProgressImpl;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.framesense.format.Rows;
import org.framesense.store.InputException;
import org.framesense.store.Locations;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file or folder in any of Framesense's input formats. A parallel text becomes one CAS with
 * a view for each language.
 */
@ResourceMetaData(
    name = "Framesense Corpus Reader",
    description =
        "Reads a file or folder in any of Framesense's input formats. A parallel text becomes one CAS with a view for each language.")
@TypeCapability(outputs = "de.tudarmstadt.ukp.dkpro.core.api.metadata.type.DocumentMetaData")
public class CorpusReader extends JCasCollectionReader_ImplBase {
  /** A file or folder. */
  public static final String PARAM_SOURCE_LOCATION = ComponentParameters.PARAM_SOURCE_LOCATION;

  @ConfigurationParameter(
      name = PARAM_SOURCE_LOCATION,
      defaultValue = "input",
      description = "A file or folder: a path, or a location with file:.")
  private String sourceLocation;

  /** What the inputs are for. */
  public static final String PARAM_PURPOSE = "purpose";

  @ConfigurationParameter(
      name = PARAM_PURPOSE,
      defaultValue = "ANNOTATE",
      description =
          "ANNOTATE; or TAG or VALIDATE, which also keep each file for the writer's SOURCE format. TAG joins the languages of a text.")
  private Purpose purpose;

  /** The inputs' format. */
  public static final String PARAM_FORMAT = "format";

  @ConfigurationParameter(
      name = PARAM_FORMAT,
      mandatory = false,
      description =
          "An input format in capitals, such as LINES or SEMAFOR_JSON. Without it, the content decides.")
  private @Nullable InputFormat format;

  /** The inputs' encoding. */
  public static final String PARAM_SOURCE_ENCODING = ComponentParameters.PARAM_SOURCE_ENCODING;

  @ConfigurationParameter(
      name = PARAM_SOURCE_ENCODING,
      defaultValue = "UTF-8",
      description = "The encoding of inputs without a byte order mark.")
  private String sourceEncoding;

  /** The inputs' language. */
  public static final String PARAM_LANGUAGE = ComponentParameters.PARAM_LANGUAGE;

  @ConfigurationParameter(
      name = PARAM_LANGUAGE,
      mandatory = false,
      description = "The inputs' language. Without it, the file, its folder or its words decide.")
  private @Nullable String language;

  /** The field of a row that has its text. */
  public static final String PARAM_TEXT_FIELD = "textField";

  @ConfigurationParameter(
      name = PARAM_TEXT_FIELD,
      defaultValue = "text",
      description = "The field of a row that has its text.")
  private String textField;

  /** The field of a row that has its id. */
  public static final String PARAM_ID_FIELD = "idField";

  @ConfigurationParameter(
      name = PARAM_ID_FIELD,
      defaultValue = "id",
      description = "The field of a row that has its id.")
  private String idField;

  /** The tokenised sentences of a parser's output. */
  public static final String PARAM_SENTENCES_LOCATION = "sentencesLocation";

  @ConfigurationParameter(
      name = PARAM_SENTENCES_LOCATION,
      mandatory = false,
      description =
          "The tokenised sentences of frame.elements or open-SESAME's output, if they are not beside it.")
  private @Nullable String sentencesLocation;

  private List<InputGroup> groups = List.of();
  private Iterator<InputGroup.Pending> texts = Collections.emptyIterator();
  private @Nullable ReadOptions options;
  private int opened;

  @Override
  public void initialize(UimaContext context) throws ResourceInitializationException {
    super.initialize(context);
    options =
        new ReadOptions(
            purpose,
            format,
            Charset.forName(sourceEncoding),
            language,
            new Rows.Fields(textField, idField),
            sentencesLocation == null ? null : Locations.path(sentencesLocation),
            ReadOptions.usual(purpose).versions(),
            purpose != Purpose.ANNOTATE);
    groups = InputGroup.under(List.of(Locations.path(sourceLocation)), options, file -> true);
  }

  @Override
  public boolean hasNext() {
    return texts.hasNext() || opened < groups.size();
  }

  @Override
  public void getNext(JCas cas) throws CollectionException {
    if (!texts.hasNext()) {
      texts = groups.get(opened++).texts(requireNonNull(options));
    }
    try {
      Text text = texts.next().text().get();
      text.faults().forEach(fault -> getLogger().warn(fault.getMessage()));
      text.fill(cas);
    } catch (InputException e) {
      throw new CollectionException(e);
    }
  }

  @Override
  public Progress[] getProgress() {
    return new Progress[] {new ProgressImpl(opened, groups.size(), "files")};
  }
}
