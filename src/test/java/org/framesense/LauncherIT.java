package org.framesense;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.apache.uima.UIMAFramework;
import org.apache.uima.analysis_engine.AnalysisEngine;
import org.apache.uima.cas.CAS;
import org.apache.uima.util.XMLInputSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the packaged artifacts as a user would: in their own process, from another folder. */
class LauncherIT {
  @TempDir Path folder;

  @Test
  void theJarAloneRunsTheMainJob() throws Exception {
    Files.copy(Path.of(Processes.JAR), folder.resolve("framesense.jar"));
    Files.copy(Path.of("corpora/story.txt"), folder.resolve("story.txt"));
    Cli run =
        Processes.run(
            Processes.of(
                folder,
                Processes.JAVA,
                "-Xmx1g",
                "-jar",
                "framesense.jar",
                "annotate",
                "story.txt"));
    assertThat(run.output()).isEqualTo(Cli.run("annotate", "corpora/story.txt").output());
    assertThat(run.err()).isEmpty();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theLauncherWorksThroughALinkFromAnotherFolder() throws Exception {
    // This build has just made the jar; the launcher must not start a second one inside it.
    Files.writeString(Path.of("target/framesense.jar.built"), "\n");
    Files.createSymbolicLink(folder.resolve("fs"), Path.of("framesense").toAbsolutePath());
    Path story = Files.writeString(folder.resolve("my story.txt"), "The dog barked.");
    assertThat(Processes.run(Processes.of(folder, "./fs", "annotate", "my story.txt")).output())
        .contains("dog#n#1");
    assertThat(
            Processes.run(
                    Processes.of(folder, "./fs", "annotate", "-").redirectInput(story.toFile()))
                .output())
        .startsWith("stdin [1] The dog barked.");
    Files.writeString(story, "dog#n#1\tcat.n.01\r\n\r\ndog#n#1\tnothing\r\n");
    Cli pairs =
        Processes.run(Processes.of(folder, "./fs", "similarity").redirectInput(story.toFile()));
    pairs.assertRefused("line 3");
    assertThat(pairs.out()).isEqualTo("dog#n#1\tcat.n.01\t0.200000\ndog#n#1\tnothing\t\n");
  }

  /** Installs and runs the PEAR, with UIMA alone on the class path. */
  public static final class PearHost {
    private PearHost() {}

    public static void main(String[] args) throws Exception {
      var pear =
          org.apache.uima.pear.tools.PackageInstaller.installPackage(
              new File("pear"), new File(args[0]), false);
      AnalysisEngine engine =
          UIMAFramework.produceAnalysisEngine(
              UIMAFramework.getXMLParser()
                  .parseResourceSpecifier(new XMLInputSource(pear.getComponentPearDescPath())));
      CAS cas = engine.newCAS();
      cas.setDocumentText("The farmer sold a horse.");
      engine.process(cas);
      cas.getAnnotationIndex(cas.getTypeSystem().getType("org.framesense.type.FrameElement"))
          .forEach(
              role ->
                  System.out.println(
                      role.getCoveredText()
                          + "="
                          + role.getStringValue(role.getType().getFeatureByBaseName("role"))));
    }
  }

  @Test
  void thePearInstallsAndRunsInPlainUima() throws Exception {
    String uima =
        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(entry -> entry.matches(".*(test-classes|(uimaj-core|slf4j-api)-[\\d.]+jar)"))
            .collect(joining(File.pathSeparator));
    assertThat(
            Processes.run(
                    Processes.of(
                        folder,
                        Processes.JAVA,
                        "-Xmx1g",
                        "-cp",
                        uima,
                        PearHost.class.getName(),
                        Path.of("target/framesense.pear").toAbsolutePath()))
                .output())
        .contains("The farmer=Seller", "a horse=Goods");
  }
}
