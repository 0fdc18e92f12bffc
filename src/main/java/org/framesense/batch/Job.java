package org.framesense.batch;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.resource.ResourceInitializationException;
import org.framesense.io.ReadOptions;
import org.framesense.text.Document;
import org.jspecify.annotations.Nullable;

/**
 * A run of some inputs through a pipeline.
 *
 * @param settings all that the outputs depend on besides the inputs, so that a change redoes them
 * @param census what to count in each document for the summary, if anything
 */
public record Job(
    List<Path> inputs,
    ReadOptions options,
    Pipeline pipeline,
    String settings,
    List<Destination> destinations,
    @Nullable Function<Document, Stream<String>> census,
    int threads) {
  /** The engines, given how many threads they may use within one document. */
  public interface Pipeline {
    AnalysisEngineDescription withThreads(int threads) throws ResourceInitializationException;
  }

  /** Hears how many of the inputs' bytes are done. */
  public interface Listener {
    void progress(long done, long total);
  }

  /** Runs it and closes the destinations. The log gets a line for each fault. */
  public Summary run(Consumer<String> log, Listener listener) throws UIMAException {
    try {
      return new JobRun(this, log, listener).run();
    } finally {
      destinations.forEach(Destination::close);
    }
  }
}
