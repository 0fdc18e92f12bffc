package org.framesense.framenet;

import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.Set;

/** The standard split of FrameNet's full-text documents (Das and Smith 2011). */
public enum Split {
  TRAINING,
  DEVELOPMENT,
  TEST;

  private static final Set<String> TEST_DOCUMENTS =
      names(
          "ANC: 110CYL067 110CYL069 112C-L013 IntroHongKong StephanopoulosCrimes WhereToHongKong",
          "KBEval: atm Brandeis cycorp parc Stanford utd-icsi",
          "LUCorpus-v0.3: 20000410_nyt-NEW AFGP-2002-602187-Trans enron-thread-159550 IZ-060316-01-Trans-1 SNO-525 sw2025-ms98-a-trans.ascii-1-NEW",
          "Miscellaneous: Hound-Ch14 SadatAssassination",
          "NTI: NorthKorea_Introduction Syria_NuclearOverview",
          "PropBank: AetnaLifeAndCasualty");
  private static final Set<String> DEVELOPMENT_DOCUMENTS =
      names(
          "ANC: 110CYL072",
          "KBEval: MIT",
          "LUCorpus-v0.3: 20000415_apw_eng-NEW ENRON-pearson-email-25jul02",
          "Miscellaneous: Hijack",
          "NTI: NorthKorea_NuclearOverview WMDNews_062606",
          "PropBank: TicketSplitting");
  private static final Set<String> RESERVED_DOCUMENTS =
      names(
          "ANC: HistoryOfGreece IntroOfDublin",
          "LUCorpus-v0.3: 20000415_apw_eng-NEW",
          "NTI: ChinaOverview workAdvances",
          "PropBank: BellRinging LomaPrieta PolemicProgressiveEducation TicketSplitting");

  private static Set<String> names(String... corpora) {
    return Arrays.stream(corpora)
        .map(corpus -> corpus.split(": "))
        .flatMap(corpus -> Arrays.stream(corpus[1].split(" ")).map(name -> corpus[0] + "__" + name))
        .collect(toSet());
  }

  /** Takes a document's file name without ".xml". */
  public static Split of(String document) {
    return TEST_DOCUMENTS.contains(document)
        ? TEST
        : DEVELOPMENT_DOCUMENTS.contains(document) ? DEVELOPMENT : TRAINING;
  }

  /**
   * Whether the document is one on which tagging and validation are scored, so that only the frame
   * and role models may learn from it.
   */
  public static boolean isReserved(String document) {
    return RESERVED_DOCUMENTS.contains(document);
  }
}
