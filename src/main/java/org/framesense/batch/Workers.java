package org.framesense.batch;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngine;

import java.io.IOException;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.framesense.io.Text;

/**
 * Runs pipelines for callers on any thread. An engine and a CAS serve one at a time, so each caller
 * borrows a set; the models behind them are shared.
 */
public final class Workers {
  private static final int MOST_PIPELINES = 16;

  /** What a caller does with the analysed CAS before it is reused. */
  public interface Reading<R> {
    R from(JCas cas) throws IOException;
  }

  private record Worker(JCas cas, Map<String, AnalysisEngine> engines) {}

  private final Deque<Worker> idle = new ConcurrentLinkedDeque<>();

  /** The key must differ for pipelines that differ. */
  public <R> R run(Text text, String key, Job.Pipeline pipeline, Reading<R> reading)
      throws UIMAException, IOException {
    Worker worker = idle.pollFirst();
    if (worker == null) {
      worker = new Worker(JCasFactory.createJCas(), new HashMap<>());
    }
    try {
      AnalysisEngine engine = worker.engines().get(key);
      if (engine == null) {
        engine = createEngine(pipeline.withThreads(1));
        if (worker.engines().size() == MOST_PIPELINES) {
          worker.engines().clear();
        }
        worker.engines().put(key, engine);
      }
      text.fill(worker.cas());
      engine.process(worker.cas());
      return reading.from(worker.cas());
    } finally {
      worker.cas().reset();
      idle.addFirst(worker);
    }
  }
}
