package org.framesense.batch;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;
import org.framesense.io.InputGroup;
import org.framesense.io.OutputFiles;
import org.framesense.io.OutputFormat;
import org.framesense.store.Checksums;
import org.framesense.store.InputException;

/**
 * An output for each input, under its relative path. It appears whole or not at all, and a later
 * run skips it.
 */
public final class FolderDestination implements Destination {
  private final OutputFormat format;
  private final Path folder;
  private final boolean overwrite;
  private final Path workshop;
  private final Ledger ledger;
  private final Map<String, Path> partials = new TreeMap<>();
  private InputFiles inputs = new InputFiles(List.of());

  public FolderDestination(OutputFormat format, Path folder, boolean overwrite) {
    this.format = format;
    this.folder = folder;
    this.overwrite = overwrite;
    workshop = OutputFiles.resolve(folder, ".framesense/partial");
    try {
      Files.createDirectories(workshop);
      ledger = new Ledger(workshop.resolveSibling("ledger"));
      FileUtils.cleanDirectory(workshop.toFile());
    } catch (IOException e) {
      throw new InputException(folder, e);
    }
  }

  @Override
  public OutputFormat format() {
    return format;
  }

  @Override
  public boolean owns(Path file) {
    Path root = folder.toAbsolutePath().normalize();
    Path absolute = file.toAbsolutePath().normalize();
    return absolute.startsWith(root)
        && !ledger
            .checksums(root.relativize(absolute).toString().replace(File.separatorChar, '/'))
            .isEmpty();
  }

  @Override
  public void protect(List<Path> files) {
    inputs = new InputFiles(files);
  }

  @Override
  public boolean resumes() {
    return true;
  }

  @Override
  public Optional<Outcome> finished(InputGroup group, String fingerprint) {
    return ledger
        .latest(format + " " + group.id())
        .filter(entry -> !fingerprint.isEmpty() && entry.fingerprint().equals(fingerprint))
        .filter(
            entry ->
                entry.outputs().entrySet().stream()
                    .allMatch(
                        output ->
                            Checksums.of(folder.resolve(output.getKey()))
                                .equals(Optional.of(output.getValue()))))
        .map(Ledger.Entry::outcome);
  }

  @Override
  public void add(OutputFormat.Piece piece) throws IOException {
    String header = partials.containsKey(piece.path()) ? "" : format.header();
    Path partial =
        partials.computeIfAbsent(
            piece.path(), unused -> workshop.resolve(Integer.toString(partials.size())));
    OutputFiles.append(
        partial, Path.of(piece.path()), out -> piece.content().writeTo(out.append(header)));
  }

  @Override
  public void commit(String id, String fingerprint, Outcome outcome) throws IOException {
    Map<String, String> outputs = new TreeMap<>();
    Map<Path, Path> moves = new LinkedHashMap<>();
    partials.forEach(
        (path, partial) -> {
          String checksum = Checksums.of(partial).orElseThrow();
          Path target = OutputFiles.resolve(folder, path);
          inputs.checkNone(target);
          if (!overwrite
              && Files.exists(target, LinkOption.NOFOLLOW_LINKS)
              && Checksums.of(target)
                  .filter(old -> old.equals(checksum) || ledger.checksums(path).contains(old))
                  .isEmpty()) {
            throw new InputException(
                target, "exists and is not as Framesense wrote it; --overwrite replaces it");
          }
          outputs.put(path, checksum);
          moves.put(partial, target);
        });
    ledger.add(new Ledger.Entry(format + " " + id, fingerprint, outcome, outputs));
    for (Map.Entry<Path, Path> move : moves.entrySet()) {
      Files.createDirectories(requireNonNull(move.getValue().getParent()));
      Files.move(move.getKey(), move.getValue(), StandardCopyOption.ATOMIC_MOVE);
    }
    partials.clear();
  }

  @Override
  public void discard() {
    partials.values().forEach(partial -> FileUtils.deleteQuietly(partial.toFile()));
    partials.clear();
  }

  @Override
  public void close() {
    discard();
    ledger.close();
  }
}
