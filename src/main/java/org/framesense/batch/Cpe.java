package org.framesense.batch;

import static java.util.Objects.requireNonNull;
import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngine;
import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngineDescription;
import static org.apache.uima.fit.factory.CollectionReaderFactory.createReaderDescription;

import java.io.IOException;
import java.util.Map;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.AnalysisEngineDescription;
import org.apache.uima.cas.CAS;
import org.apache.uima.collection.EntityProcessStatus;
import org.apache.uima.collection.StatusCallbackListener;
import org.apache.uima.fit.component.JCasAnnotator_ImplBase;
import org.apache.uima.fit.component.JCasCollectionReader_ImplBase;
import org.apache.uima.fit.cpe.CpeBuilder;
import org.apache.uima.fit.descriptor.ConfigurationParameter;
import org.apache.uima.jcas.JCas;
import org.apache.uima.resource.ResourceInitializationException;
import org.apache.uima.util.Progress;
import org.xml.sax.SAXException;

/**
 * Works the tickets of a job in UIMA's collection processing engine. The CPE would pass over faults
 * and reorder results, so a ticket handles both itself.
 */
public final class Cpe {
  private static final String PARAM_RUN = "run";

  /** Components are made from descriptors, whose parameters can name a run but not hold it. */
  private static final Map<String, Cpe> RUNNING = new ConcurrentHashMap<>();

  private final JobRun run;
  private final Queue<AnalysisEngine> engines = new ConcurrentLinkedQueue<>();
  private final Map<CAS, JobRun.Ticket> tickets = new ConcurrentHashMap<>();

  private Cpe(JobRun run) {
    this.run = run;
  }

  static void run(JobRun run, AnalysisEngineDescription pipeline, int threads)
      throws UIMAException {
    Cpe cpe = new Cpe(run);
    for (int i = 0; i < threads; i++) {
      cpe.engines.add(createEngine(pipeline));
    }
    String key = UUID.randomUUID().toString();
    RUNNING.put(key, cpe);
    try {
      CpeBuilder builder = new CpeBuilder();
      builder.setMaxProcessingUnitThreadCount(threads);
      builder.setReader(createReaderDescription(TicketReader.class, PARAM_RUN, key));
      builder.setAnalysisEngine(createEngineDescription(TicketWorker.class, PARAM_RUN, key));
      End end = new End();
      builder.createCpe(end).process();
      end.reached.join();
    } catch (IOException
        | SAXException
        | org.apache.uima.collection.metadata.CpeDescriptorException e) {
      throw new ResourceInitializationException(e);
    } finally {
      RUNNING.remove(key);
    }
  }

  /** Gives each CAS the next ticket. */
  public static final class TicketReader extends JCasCollectionReader_ImplBase {
    @ConfigurationParameter(name = PARAM_RUN)
    private String key;

    @Override
    public boolean hasNext() {
      return requireNonNull(RUNNING.get(key)).run.hasNext();
    }

    @Override
    public void getNext(JCas cas) {
      Cpe cpe = requireNonNull(RUNNING.get(key));
      cpe.tickets.put(cas.getCas(), cpe.run.next());
    }

    @Override
    public Progress[] getProgress() {
      return new Progress[0];
    }
  }

  /** Reads, analyses and renders the document of a ticket. */
  public static final class TicketWorker extends JCasAnnotator_ImplBase {
    @ConfigurationParameter(name = PARAM_RUN)
    private String key;

    @Override
    public void process(JCas cas) {
      Cpe cpe = requireNonNull(RUNNING.get(key));
      AnalysisEngine engine = cpe.engines.remove();
      // The ticket resets the CAS, which UIMA forbids to a component unless it is unlocked.
      cas.getCasImpl().enableReset(true);
      requireNonNull(cpe.tickets.remove(cas.getCas())).work(engine, cas);
      cpe.engines.add(engine);
    }
  }

  private static final class End implements StatusCallbackListener {
    final CompletableFuture<Boolean> reached = new CompletableFuture<>();

    @Override
    public void entityProcessComplete(CAS cas, EntityProcessStatus status) {
      if (status.isException()) {
        reached.completeExceptionally(status.getExceptions().get(0));
      }
    }

    @Override
    public void collectionProcessComplete() {
      reached.complete(true);
    }

    @Override
    public void aborted() {
      reached.complete(false);
    }

    @Override
    public void initializationComplete() {}

    @Override
    public void batchProcessComplete() {}

    @Override
    public void paused() {}

    @Override
    public void resumed() {}
  }
}
