package org.framesense.batch;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.analysis_engine.AnalysisEngineProcessException;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.jcas.JCas;
import org.framesense.io.Input;
import org.framesense.io.InputGroup;
import org.framesense.io.OutputFormat;
import org.framesense.io.Text;
import org.framesense.io.Xmi;
import org.framesense.store.Checksums;
import org.framesense.store.Counts;
import org.framesense.store.Faults;
import org.framesense.store.InputException;
import org.framesense.uima.CasDocuments;

/**
 * Hands out a job's documents as tickets, which any thread may work, and delivers the results in
 * order.
 */
final class JobRun {
  private static final int WAITING_PER_THREAD = 32;

  /** One document's work, on an empty CAS. It throws nothing. */
  interface Ticket {
    void work(AnalysisEngine engine, JCas cas);
  }

  private final Job job;
  private final Consumer<String> log;
  private final Job.Listener listener;
  private final Summary summary = new Summary();
  private final InOrder order;
  private final Iterator<InputGroup> groups;
  private final long totalBytes;

  /** Long documents take turns, so that together they fit the heap. */
  private final Semaphore characters = new Semaphore(Text.MAX_CHARACTERS, true);

  private final Queue<Ticket> ahead = new ArrayDeque<>();
  private Supplier<Optional<Ticket>> current = Optional::empty;
  private long bytesDone;
  private volatile boolean stopped;

  JobRun(Job job, Consumer<String> log, Job.Listener listener) {
    this.job = job;
    this.log = log;
    this.listener = listener;
    order = new InOrder(WAITING_PER_THREAD * job.threads());
    List<InputGroup> all =
        InputGroup.under(
            job.inputs(),
            job.options(),
            file -> job.destinations().stream().noneMatch(destination -> destination.owns(file)));
    List<Path> files = all.stream().flatMap(group -> group.paths(job.options()).stream()).toList();
    job.destinations().forEach(destination -> destination.protect(files));
    totalBytes = all.stream().mapToLong(JobRun::bytes).sum();
    groups = all.iterator();
  }

  private static long bytes(InputGroup group) {
    return group.files().stream().mapToLong(file -> file.path().toFile().length()).sum();
  }

  Summary run() throws UIMAException {
    advance().ifPresent(ahead::add);
    advance().ifPresent(ahead::add);
    if (ahead.size() == 1) {
      AnalysisEngine engine = createEngine(job.pipeline().withThreads(job.threads()));
      ahead.remove().work(engine, engine.newJCas());
    } else if (!ahead.isEmpty()) {
      Cpe.run(this, job.pipeline().withThreads(1), job.threads());
    }
    if (!order.isIdle()) {
      throw new IllegalStateException("the CPE ended with documents missing, after " + summary);
    }
    job.destinations().stream()
        .filter(destination -> destination.resumes() && destination.format() == OutputFormat.XMI)
        .forEach(this::addTypeSystem);
    return summary;
  }

  private void addTypeSystem(Destination destination) {
    try {
      destination.add(
          new OutputFormat.Piece(Xmi.TYPE_SYSTEM, Xmi.typeSystem(JCasFactory.createJCas())));
      destination.commit(Xmi.TYPE_SYSTEM, "", new Outcome(0, Map.of()));
    } catch (IOException | UIMAException | InputException e) {
      summary.otherFaults++;
      log.accept(Faults.describe(Xmi.TYPE_SYSTEM, e));
    }
  }

  boolean hasNext() {
    if (ahead.isEmpty()) {
      advance().ifPresent(ahead::add);
    }
    return !ahead.isEmpty();
  }

  Ticket next() {
    return ahead.remove();
  }

  private Optional<Ticket> advance() {
    Optional<Ticket> ticket = current.get();
    while (ticket.isEmpty() && !stopped && groups.hasNext()) {
      current = open(groups.next());
      ticket = current.get();
    }
    return ticket;
  }

  private Supplier<Optional<Ticket>> open(InputGroup group) {
    String fingerprint = fingerprint(group);
    long before = bytesDone;
    long after = bytesDone += bytes(group);
    Optional<Outcome> earlier = job.destinations().get(0).finished(group, fingerprint);
    if (earlier.isPresent()) {
      order.complete(
          order.reserve(),
          () -> {
            summary.skipped += earlier.get().documents();
            summary.count(earlier.get());
            listener.progress(after, totalBytes);
          });
      return Optional::empty;
    }
    Iterator<InputGroup.Pending> texts = group.texts(job.options());
    Delivery delivery = new Delivery(group, job.destinations(), summary, log);
    AtomicLong done = new AtomicLong(before);
    AtomicBoolean ended = new AtomicBoolean();
    return () -> {
      if (ended.get()) {
        return Optional.empty();
      }
      InputGroup.Pending text = texts.next();
      long place = order.reserve();
      if (stopped || !texts.hasNext()) {
        ended.set(true);
        order.complete(
            order.reserve(),
            () -> {
              delivery.finish(fingerprint);
              listener.progress(after, totalBytes);
            });
      }
      return Optional.of(
          (engine, cas) ->
              order.complete(
                  place,
                  work(
                      group,
                      text,
                      delivery,
                      engine,
                      cas,
                      size ->
                          listener.progress(Math.min(after, done.addAndGet(size)), totalBytes))));
    };
  }

  /** Empty when the output cannot be known to be current. */
  private String fingerprint(InputGroup group) {
    if (!job.destinations().stream().allMatch(Destination::resumes)
        || group.files().get(0).isStandardInput()) {
      return "";
    }
    List<String> checksums =
        group.paths(job.options()).stream().map(file -> Checksums.of(file).orElse("")).toList();
    return checksums.contains("")
        ? ""
        : Checksums.of(job.settings() + group.files().stream().map(Input::id).toList() + checksums);
  }

  /** Returns the step that delivers the result. */
  private Runnable work(
      InputGroup group,
      InputGroup.Pending pending,
      Delivery delivery,
      AnalysisEngine engine,
      JCas cas,
      IntConsumer progress) {
    int size = 0;
    try {
      Text text = pending.text().get();
      size = Math.min(text.size(), Text.MAX_CHARACTERS);
      characters.acquireUninterruptibly(size);
      text.fill(cas);
      engine.process(cas);
      Delivery.Result result = render(group, pending, cas, text.faults());
      int done = size;
      return () -> {
        if (!delivery.add(result)) {
          stopped = true;
        }
        progress.accept(done);
      };
    } catch (AnalysisEngineProcessException
        | IOException
        | RuntimeException
        | OutOfMemoryError
        | StackOverflowError e) {
      String name =
          group.name()
              + (pending.isRow()
                  ? ": row " + StringUtils.substringAfterLast(pending.name(), '/')
                  : "");
      // An engine knows a document only by its id.
      InputException cause =
          e instanceof AnalysisEngineProcessException
              ? ExceptionUtils.throwableOfType(e, InputException.class)
              : null;
      return () ->
          delivery.fail(name, cause == null ? e : new InputException(name, cause.reason()));
    } finally {
      cas.reset();
      characters.release(size);
    }
  }

  private Delivery.Result render(
      InputGroup group, InputGroup.Pending pending, JCas cas, List<InputException> faults)
      throws IOException {
    Map<Destination, List<Spool>> outputs = new LinkedHashMap<>();
    for (Destination destination : job.destinations()) {
      List<Spool> spools = new ArrayList<>();
      for (OutputFormat.Piece piece :
          destination
              .format()
              .pieces(cas, destination.format().isAppendable() ? group.id() : pending.name())) {
        spools.add(new Spool(piece));
      }
      outputs.put(destination, spools);
    }
    return new Delivery.Result(
        outputs,
        Counts.of(
            Stream.ofNullable(job.census())
                .flatMap(census -> CasDocuments.readAll(cas).stream().flatMap(census))),
        faults);
  }
}
