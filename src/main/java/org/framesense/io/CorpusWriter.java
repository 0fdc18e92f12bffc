package org.framesense.io;

import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.fit.descriptor.OperationalProperties;
import org.apache.uima.fit.descriptor.ResourceMetaData;
import org.apache.uima.jcas.JCas;
import org.dkpro.core.api.parameter.ComponentParameters;
import org.framesense.store.AtomicFile;
import org.framesense.store.InputException;
import org.framesense.store.Locations;

/** Writes each CAS atomically into a folder, under its input's relative path. */
@ResourceMetaData(
    name = "Framesense Corpus Writer",
    description = "Writes each CAS atomically into a folder, under its input's relative path.")
@OperationalProperties(modifiesCas = false)
public class CorpusWriter extends JCasAnnotator_ImplBase {
  /** The folder to write into. */
  public static final String PARAM_TARGET_LOCATION = ComponentParameters.PARAM_TARGET_LOCATION;

  @ConfigurationParameter(
      name = PARAM_TARGET_LOCATION,
      defaultValue = "output",
      description = "The folder to write into: a path, or a location with file:.")
  private String targetLocation;

  /** The output format. */
  public static final String PARAM_FORMAT = "format";

  @ConfigurationParameter(
      name = PARAM_FORMAT,
      defaultValue = "JSONL",
      description = "An output format in capitals, such as XMI, CAS_JSON or SOURCE.")
  private OutputFormat format;

  /** Whether to replace existing files. */
  public static final String PARAM_OVERWRITE = "overwrite";

  @ConfigurationParameter(
      name = PARAM_OVERWRITE,
      defaultValue = "false",
      description = "Replace existing files instead of failing.")
  private boolean overwrite;

  @Override
  public void process(JCas cas) throws AnalysisEngineProcessException {
    Path folder = Locations.path(targetLocation);
    try {
      for (OutputFormat.Piece piece : format.pieces(cas, Text.nameOf(cas))) {
        Path file = OutputFiles.resolve(folder, piece.path());
        if (!overwrite && Files.exists(file)) {
          throw new InputException(file, "exists; set overwrite to replace it");
        }
        write(file, format.header(), piece.content());
      }
      Path types = folder.resolve(Xmi.TYPE_SYSTEM);
      if (format == OutputFormat.XMI && (overwrite || !Files.exists(types))) {
        write(types, "", Xmi.typeSystem(cas));
      }
    } catch (InputException e) {
      throw new AnalysisEngineProcessException(e);
    }
  }

  private static void write(Path file, String header, OutputFormat.Content content) {
    AtomicFile.write(
        file,
        partial -> OutputFiles.append(partial, file, out -> content.writeTo(out.append(header))));
  }
}
