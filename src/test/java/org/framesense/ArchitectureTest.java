package org.framesense;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final List<List<String>> ROWS =
      List.of(
          List.of("wordnet", "framenet", "text", "format", "neural", "store"),
          List.of("sense", "link", "mapnet", "frame", "role", "preference", "validation"),
          List.of("uima", "io", "tc", "type"),
          List.of("batch", "lookup", ""),
          List.of("cli", "web"));
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("org.framesense");

  private static String[] packages(List<List<String>> rows) {
    return rows.stream()
        .flatMap(List::stream)
        .map(name -> name.isEmpty() ? "org.framesense" : "org.framesense." + name + "..")
        .toArray(String[]::new);
  }

  @Test
  void everyPackageHasARowAndADescription() {
    Set<String> names = CLASSES.stream().map(JavaClass::getPackageName).collect(toSet());
    assertThat(names)
        .allSatisfy(
            name -> {
              assertThat(ROWS.stream().flatMap(List::stream))
                  .contains(name.replaceFirst("org.framesense\\.?", "").replaceFirst("\\..*", ""));
              assertThat(Path.of("src/main/java", name.replace('.', '/'), "package-info.java"))
                  .exists();
            });
  }

  @Test
  void noPackageUsesARowAboveItsOwn() {
    for (int row = 1; row < ROWS.size(); row++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(ROWS.subList(0, row)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(ROWS.subList(row, ROWS.size())))
          .check(CLASSES);
    }
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("org.framesense.(*)..").should().beFreeOfCycles().check(CLASSES);
  }

  @Test
  void theKnowledgeKnowsNothingOfUima() {
    noClasses()
        .that()
        .resideInAnyPackage(packages(ROWS.subList(0, 2)))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("org.apache.uima..", "de.tudarmstadt..")
        .check(CLASSES);
  }

  @Test
  void onlyTheCommandLineNeedsPicocli() {
    noClasses()
        .that()
        .resideOutsideOfPackage("org.framesense.cli")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("picocli..")
        .check(CLASSES);
  }
}
