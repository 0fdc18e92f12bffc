package org.framesense.batch;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.framesense.io.InputGroup;
import org.framesense.store.Counts;
import org.framesense.store.Faults;
import org.framesense.store.InputException;
import org.jspecify.annotations.Nullable;

/** Takes the results of one input to the destinations, in order, and accounts for each document. */
final class Delivery {
  private static final int MOST_FAULTS_SHOWN = 20;

  /**
   * The outputs of one document for each destination, what was counted in it, and the faults that
   * it survived.
   */
  record Result(
      Map<Destination, List<Spool>> outputs, Counts<String> counts, List<InputException> faults) {}

  private final InputGroup group;
  private final List<Destination> destinations;
  private final Summary summary;
  private final Consumer<String> log;
  private final Map<String, Integer> counts = new TreeMap<>();
  private int documents;
  private boolean flawed;
  private @Nullable Exception unwritable;

  Delivery(
      InputGroup group, List<Destination> destinations, Summary summary, Consumer<String> log) {
    this.group = group;
    this.destinations = destinations;
    this.summary = summary;
    this.log = log;
  }

  /** Returns false when nothing more can be written at all. */
  boolean add(Result result) {
    result.faults().stream()
        .limit(MOST_FAULTS_SHOWN)
        .forEach(fault -> log.accept(fault.getMessage()));
    if (result.faults().size() > MOST_FAULTS_SHOWN) {
      log.accept(
          group.name() + ": and " + (result.faults().size() - MOST_FAULTS_SHOWN) + " more faults");
    }
    summary.otherFaults += result.faults().size();
    flawed |= !result.faults().isEmpty();
    documents++;
    result
        .counts()
        .atLeast(1)
        .forEach(key -> counts.merge(key, result.counts().get(key), Integer::sum));
    result
        .outputs()
        .forEach(
            (destination, spools) ->
                spools.forEach(
                    spool -> {
                      attempt(() -> destination.add(spool.piece()));
                      spool.delete();
                    }));
    return !(unwritable instanceof StreamDestination.Closed);
  }

  void fail(String name, Throwable fault) {
    flawed = true;
    summary.failed++;
    log.accept(Faults.describe(name, fault));
  }

  void finish(String fingerprint) {
    Outcome outcome = new Outcome(documents, counts);
    destinations.stream()
        .filter(unused -> documents > 0)
        .forEach(
            destination ->
                attempt(() -> destination.commit(group.id(), flawed ? "" : fingerprint, outcome)));
    if (unwritable == null) {
      summary.written += documents;
      summary.count(outcome);
      return;
    }
    destinations.forEach(Destination::discard);
    summary.failed += documents;
    if (!(unwritable instanceof StreamDestination.Closed) || unwritable.getCause() != null) {
      log.accept(Faults.describe(group.name() + ": writing its output", unwritable));
    }
  }

  private interface Step {
    void run() throws IOException;
  }

  private void attempt(Step step) {
    try {
      if (unwritable == null) {
        step.run();
      }
    } catch (IOException | RuntimeException e) {
      unwritable = e;
    }
  }
}
