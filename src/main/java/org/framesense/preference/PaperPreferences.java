package org.framesense.preference;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.framesense.format.Cells;
import org.framesense.framenet.FrameInventory;
import org.framesense.framenet.FrameNetCorpus;
import org.framesense.framenet.FrameRole;
import org.framesense.link.PublishedTypes;
import org.framesense.neural.EncodingCache;
import org.framesense.store.ModelWriter;
import org.framesense.store.Report;
import org.framesense.store.Source;
import org.framesense.store.TrainedModel;
import org.framesense.store.Workbench;
import org.framesense.text.FrameLabel;
import org.framesense.text.RoleLabel;
import org.framesense.text.Sentence;
import org.framesense.wordnet.Synset;

/**
 * Builds the repository as the paper does: every linked term in a role's span is a filler, typed
 * through its page.
 */
public final class PaperPreferences {
  private final PublishedTypes types;
  private final Map<FrameRole, Map<Synset, Double>> fillers = new TreeMap<>();
  private int throughBabelNet;
  private int throughYago;
  private int untyped;

  private PaperPreferences(PublishedTypes types) {
    this.types = types;
  }

  /** Takes the release of FrameNet, and passes on the paper's table of counts. */
  public static TrainedModel train(Workbench bench, Source release, Consumer<Report> counts) {
    PaperPreferences paper = new PaperPreferences(new PublishedTypes(bench.data()));
    try (FrameNetCorpus corpus = new FrameNetCorpus(bench.data().require(release));
        EncodingCache encodings = EncodingCache.persistent(bench.data(), "framenet")) {
      bench.progress("linking the fillers of FrameNet");
      corpus
          .unreservedTrainingText()
          .forEach(document -> TypedText.of(document, encodings).forEach(paper::add));
    }
    Generaliser generaliser = Generaliser.published();
    List<Preferences.Entry> entries =
        paper.fillers.entrySet().stream()
            .map(
                role ->
                    new Preferences.Entry(
                        role.getKey(),
                        (int)
                            Math.round(
                                role.getValue().values().stream()
                                    .mapToDouble(count -> count)
                                    .sum()),
                        false,
                        generaliser.cut(role.getValue())))
            .toList();
    counts.accept(paper.report(entries));
    ModelWriter out = new ModelWriter();
    Preferences.write(out, entries);
    return new TrainedModel(
        out,
        bench
            .card(Preferences.NAME)
            .with("method", "paper")
            .withSources(release, Source.BABELNET, Source.PAGE_TYPES, Source.WORDNET));
  }

  private void add(Sentence sentence) {
    for (FrameLabel frame : sentence.frames()) {
      for (RoleLabel role : frame.roles()) {
        FrameInventory.shipped()
            .role(frame, role.role())
            .ifPresent(
                known ->
                    sentence.links().stream()
                        .filter(link -> link.span().overlaps(role.span()))
                        .forEach(link -> add(known, link.title())));
      }
    }
  }

  private void add(FrameRole role, String title) {
    List<Synset> synsets =
        types.inBabelNet(title).map(List::of).orElseGet(() -> types.inYago(title));
    if (synsets.isEmpty()) {
      untyped++;
    } else if (types.inBabelNet(title).isPresent()) {
      throughBabelNet++;
    } else {
      throughYago++;
    }
    synsets.forEach(
        synset ->
            fillers
                .computeIfAbsent(role, unused -> new TreeMap<>())
                .merge(synset, 1.0 / synsets.size(), Double::sum));
  }

  private Report report(List<Preferences.Entry> entries) {
    int all = throughBabelNet + throughYago + untyped;
    Report report =
        new Report(
            "The paper's repository, without the test and reserved documents",
            "Measure",
            "Here",
            "In the paper");
    report.row("Linked fillers", all, 226_520);
    report.row("Typed through BabelNet, %", (double) throughBabelNet / Math.max(1, all), 87);
    report.row("Typed through YAGO, %", (double) throughYago / Math.max(1, all), 9);
    report.row("Roles with preferences", entries.size(), 3847);
    report.row(
        "Synsets for each",
        Cells.decimal(
            entries.stream().mapToInt(entry -> entry.preferences().size()).average().orElse(0), 1),
        6);
    return report;
  }
}
