package org.framesense.framenet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FrameNetCorpusTest {
  @TempDir Path data;

  @Test
  void readsFramesUnitsAndRelations() throws IOException {
    try (FrameNetCorpus corpus = new FrameNetCorpus(TinyFrameNet.write(data))) {
      FrameDefinition frame = corpus.frames().get(0);
      assertThat(frame.definition()).isEqualTo("Something ends a person's sleep.");
      assertThat(frame.roles())
          .extracting(FrameDefinition.Role::name, FrameDefinition.Role::semanticType)
          .containsExactly(tuple("Cause", "Thing"), tuple("Sleeper", "Human"));
      assertThat(frame.units())
          .contains(new LexicalUnit(4, "Cause_to_wake", "rouse.v", "bring out of sleep"));
      assertThat(corpus.relations())
          .containsExactly(
              new FrameRelation(
                  "Using", "Cause_to_wake", "Commerce_sell", Map.of("Buyer", "Sleeper")));
    }
  }

  @Test
  void dropsExamplesThatRepeatFullText() throws IOException {
    try (FrameNetCorpus corpus = new FrameNetCorpus(TinyFrameNet.write(data))) {
      assertThat(
              corpus
                  .examples()
                  .flatMap(
                      unit ->
                          unit.sentences().stream()
                              .map(sentence -> sentence.span().in(unit.text()))))
          .contains("The baker sold bread .")
          .noneMatch(text -> text.contains("sailor"));
    }
  }

  @Test
  void readsAZipFileAsItReadsTheFolder() throws IOException {
    Path folder = TinyFrameNet.write(data);
    Path zip = data.resolve("framenet_v17.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip));
        Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        out.putNextEntry(
            new ZipEntry(folder.getParent().relativize(file).toString().replace('\\', '/')));
        Files.copy(file, out);
      }
    }
    try (FrameNetCorpus plain = new FrameNetCorpus(folder);
        FrameNetCorpus zipped = new FrameNetCorpus(zip)) {
      assertThat(zipped.frames()).isEqualTo(plain.frames());
      assertThat(zipped.fullText(Split.TEST).toList())
          .hasSize(1)
          .isEqualTo(plain.fullText(Split.TEST).toList());
    }
  }
}
