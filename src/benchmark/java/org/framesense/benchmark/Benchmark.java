package org.framesense.benchmark;

import static org.apache.uima.fit.factory.AnalysisEngineFactory.createEngine;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.uima.UIMAException;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.fit.factory.JCasFactory;
import org.apache.uima.fit.pipeline.SimplePipeline;
import org.apache.uima.jcas.JCas;
import org.framesense.Layer;
import org.framesense.cli.Main;
import org.framesense.format.corpus.SemCorFormat;
import org.framesense.neural.Encoder;
import org.framesense.store.Batches;
import org.framesense.store.CorpusFolder;
import org.framesense.store.DataFolders;
import org.framesense.store.Source;
import org.framesense.text.Sentence;
import org.framesense.text.SentenceSplitter;
import org.framesense.text.Tag;
import org.framesense.uima.Preprocessor;
import org.framesense.web.Server;

/** Measures Framesense and its peers side by side. docs/speed.md has the method. */
public final class Benchmark {
  private static final int SENTENCES = 10_000;
  private static final int SAMPLE = 1_000;
  private static final int SENTENCES_PER_FILE = 20;
  private static final String ONE_SENTENCE = "The farmer sold a horse to his neighbour.";

  private final Results results = new Results();
  private final Path folder;
  private final List<String> sentences;
  private final List<String> documents;
  private final String sample;

  private Benchmark(Path folder, String text) throws IOException {
    this.folder = folder;
    sentences =
        SentenceSplitter.split(text).stream()
            .limit(SENTENCES)
            .map(sentence -> StringUtils.normalizeSpace(sentence.span().in(text)))
            .toList();
    documents =
        Batches.of(sentences.subList(0, Math.min(SAMPLE, sentences.size())), SENTENCES_PER_FILE)
            .stream()
            .map(some -> String.join("\n\n", some))
            .toList();
    sample = String.join("\n\n", documents);
    Files.writeString(folder.resolve("sample.txt"), sample);
    Files.writeString(folder.resolve("all.txt"), String.join("\n\n", sentences));
    Files.writeString(folder.resolve("one.txt"), ONE_SENTENCE);
    write("sample", documents);
    write("all", sentences);
  }

  /** News stories and the paragraphs of two novels, in turn. */
  private static String text(DataFolders data) throws IOException {
    try (CorpusFolder news = new CorpusFolder(data.require(Source.NEWS));
        CorpusFolder novels = new CorpusFolder(data.require(Source.NOVELS))) {
      List<String> paragraphs = new ArrayList<>();
      for (Path novel : novels.files("", "chesterton-(brown|thursday).txt")) {
        Collections.addAll(
            paragraphs, Files.readString(novel, StandardCharsets.ISO_8859_1).split("\\R\\s*\\R"));
      }
      Iterator<Path> stories = news.files("training", "\\d+").iterator();
      StringBuilder text = new StringBuilder();
      for (List<String> some : Batches.of(paragraphs, 3)) {
        text.append(
                StringUtils.normalizeSpace(
                    StringUtils.substringAfter(
                        Files.readString(stories.next(), StandardCharsets.ISO_8859_1), '\n')))
            .append("\n\n")
            .append(String.join("\n\n", some))
            .append("\n\n");
      }
      return text.toString();
    }
  }

  public static void main(String[] args) throws Exception {
    Path folder = Files.createTempDirectory("benchmark");
    try {
      Benchmark benchmark = new Benchmark(folder, text(DataFolders.startingWith(null)));
      benchmark.throughput();
      benchmark.processes();
      new SimilarityRace().run(benchmark.results);
    } finally {
      FileUtils.deleteDirectory(folder.toFile());
    }
  }

  private void write(String name, List<String> texts) throws IOException {
    Files.createDirectory(folder.resolve(name));
    for (int i = 0; i < texts.size(); i++) {
      Files.writeString(folder.resolve(name).resolve(i + ".txt"), texts.get(i));
    }
  }

  private static int words(String text) {
    return StringUtils.split(text).length;
  }

  private static void command(Object... arguments) {
    if (Main.run(
            OutputStream.nullOutputStream(),
            OutputStream.nullOutputStream(),
            Arrays.stream(arguments).map(Object::toString).toArray(String[]::new))
        != 0) {
      throw new IllegalStateException("failed: " + Arrays.toString(arguments));
    }
  }

  private void annotate(String input, int threads) {
    command(
        "annotate",
        folder.resolve(input),
        "--to",
        "jsonl",
        "--language",
        "en",
        "--threads",
        threads);
  }

  private double rate(Results.Work work) throws Exception {
    return words(sample) / Results.bestSeconds(3, work);
  }

  private void throughput() throws Exception {
    double whole =
        words(String.join(" ", sentences)) / Results.bestSeconds(1, () -> annotate("all.txt", 1));
    Syntax syntax = new Syntax();
    double ours = rate(() -> annotate("sample.txt", 1));
    results.add(
        "All five layers against CoreNLP's syntax, words/s",
        ours,
        rate(() -> syntax.parse(sample)),
        "1.2 or more");
    List<List<String>> tokenised =
        SentenceSplitter.split(sample).stream().map(Sentence::words).toList();
    results.add(
        "The same against the bare encoder",
        ours,
        rate(() -> tokenised.forEach(Encoder.shared()::encode)),
        "");
    long before = Encoder.nanosInNetworks();
    double seconds = Results.bestSeconds(1, () -> annotate("sample.txt", 1));
    results.add(
        "Time outside the networks against all, ms",
        1e3 * seconds - (Encoder.nanosInNetworks() - before) / 1e6,
        1e3 * seconds,
        "under 0.15");
    double inCpe = rate(() -> annotate("sample", 1));
    results.add(
        "Two threads against one, a folder, words/s",
        rate(() -> annotate("sample", 2)),
        inCpe,
        "1.7 or more");
    results.add(
        "Two threads against one, one document",
        rate(() -> annotate("sample.txt", 2)),
        ours,
        "1.7 or more");
    results.add(
        sentences.size() + " one-sentence documents against one",
        words(String.join(" ", sentences)) / Results.bestSeconds(1, () -> annotate("all", 1)),
        whole,
        "0.7 or more");
    results.add("The CPE against one file", inCpe, ours, "0.9 or more");
    results.add(
        "Engines listed one by one against the command line",
        rate(this::engines),
        ours,
        "0.9 or more");
    results.add("serve against the command line", served(), ours, "0.9 or more");
    Path semCor = DataFolders.startingWith(null).require(Source.SEMCOR);
    AtomicInteger semCorWords = new AtomicInteger();
    SemCorFormat.forEachText(
        semCor,
        text ->
            semCorWords.addAndGet(
                (int)
                    text.sentences().stream()
                        .flatMap(sentence -> sentence.tokens().stream())
                        .filter(token -> token.tag() != Tag.PUNCT)
                        .count()));
    results.add(
        "tag on SemCor against annotate",
        semCorWords.get()
            / Results.bestSeconds(
                2,
                () ->
                    command(
                        "tag",
                        semCor.resolve("brown1"),
                        semCor.resolve("brown2"),
                        semCor.resolve("brownv"),
                        "--to",
                        "jsonl",
                        "--threads",
                        1)),
        ours,
        "15 or more");
  }

  private void engines() throws UIMAException {
    List<AnalysisEngine> engines = new ArrayList<>(List.of(createEngine(Preprocessor.class)));
    for (Layer layer : Layer.values()) {
      engines.add(createEngine(layer.engine()));
    }
    JCas cas = JCasFactory.createJCas();
    for (String document : documents) {
      cas.reset();
      cas.setDocumentText(document);
      SimplePipeline.runPipeline(cas, engines.toArray(AnalysisEngine[]::new));
    }
  }

  private double served() throws Exception {
    HttpClient client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    try (Server server =
        new Server(
            new Server.Settings("127.0.0.1", 0, List.of(), 1, 1, DataFolders.startingWith(null)))) {
      return rate(
          () -> {
            for (String document : documents) {
              HttpRequest request =
                  HttpRequest.newBuilder(
                          URI.create(
                              "http://127.0.0.1:" + server.port() + "/api/annotate?language=en"))
                      .POST(HttpRequest.BodyPublishers.ofString(document))
                      .build();
              if (client.send(request, HttpResponse.BodyHandlers.discarding()).statusCode()
                  != 200) {
                throw new IllegalStateException("the server refused a document");
              }
            }
          });
    }
  }

  private void processes() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String one = folder.resolve("one.txt").toString();
    results.add(
        "First result against CoreNLP's, ms",
        millis("./framesense", "annotate", one),
        millis(
            java,
            "-cp",
            System.getProperty("java.class.path"),
            Syntax.class.getName(),
            ONE_SENTENCE),
        "0.25 or less");
    double bare = millis(java, "-cp", "target/test-classes", Syntax.class.getName());
    results.add(
        "lookup against a bare JVM, ms",
        millis("./framesense", "lookup", "word", "wake"),
        bare,
        "8 or less");
    results.add(
        "similarity against a bare JVM, ms",
        millis("./framesense", "similarity", "dog.n.01", "cat.n.01"),
        bare,
        "8 or less");
    results.add(
        "Resident MB, one document against a tenth of it",
        megabytes("all.txt"),
        megabytes("sample.txt"),
        "1,500 MB or less");
    write("tenth", sentences.subList(0, sentences.size() / 10));
    results.add(
        "Resident MB, " + sentences.size() + " documents against a tenth",
        megabytes("all"),
        megabytes("tenth"),
        "flat");
  }

  private static Process start(String... command) throws IOException {
    return new ProcessBuilder(command)
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .redirectError(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  private static double millis(String... command) throws Exception {
    return 1e3
        * Results.bestSeconds(
            5,
            () -> {
              if (start(command).waitFor() != 0) {
                throw new IllegalStateException("failed: " + String.join(" ", command));
              }
            });
  }

  /** The peak, as Linux reports it; 0 elsewhere. */
  private double megabytes(String input) throws Exception {
    Process process =
        start(
            "./framesense",
            "annotate",
            folder.resolve(input).toString(),
            "--to",
            "jsonl",
            "--language",
            "en");
    long peak = 0;
    while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
      try {
        peak =
            Math.max(
                peak,
                NumberUtils.toLong(
                    StringUtils.strip(
                        StringUtils.substringBetween(
                            Files.readString(Path.of("/proc/" + process.pid() + "/status")),
                            "VmHWM:",
                            "kB"))));
      } catch (IOException ended) {
        break;
      }
    }
    if (process.waitFor() != 0) {
      throw new IllegalStateException("failed on " + input);
    }
    return peak / 1024.0;
  }
}
