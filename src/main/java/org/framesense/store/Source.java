package org.framesense.store;

import java.util.Locale;

/** The outside data that training and evaluation read, with its place in a data folder. */
public enum Source {
  WORDNET("corpora/wordnet", "WordNet 3.0 (Princeton University), WordNet licence"),
  SEMCOR("corpora/semcor", "SemCor 3.0 (Princeton University), SemCor licence"),
  FRAMENET("corpora/framenet_v17", "FrameNet 1.7 (ICSI), CC BY 3.0"),
  OLD_FRAMENET(
      "corpora/framenet_v15",
      "FrameNet 1.5 (ICSI), for the names of its frames and roles and for evaluation only"),
  PARSER_RUNS("parsers", "Output of SEMAFOR 2, SEMAFOR 3 and open-SESAME, evaluation only"),
  ALL_WORDS("wsd/ALL", "All-words test set (Raganato et al. 2017), evaluation only"),
  WIKIPEDIA_LINKS("wikipedia-links", "Links of English Wikipedia (its editors), CC BY-SA"),
  PAGE_SYNSETS(
      "wikipedia/page-synset",
      "Manual links from WordNet to Wikipedia (John McCrae, Apache-2.0; Open English WordNet, CC BY 4.0)"),
  BABELNET(
      "wikipedia/page-synset/babelnet.tsv",
      "BabelNet's export of synsets and pages, non-commercial; in no shipped model"),
  PAGE_TYPES("wikipedia/types", "Types of Wikipedia pages (YAGO, CC BY 3.0; DBpedia, CC0)"),
  CILI("wordnet/cili", "Collaborative Interlingual Index (Global WordNet Association), CC BY 4.0"),
  MAPPING_GOLD(
      "mapping/gold.tsv",
      "Units labelled with synsets (Roxane Segers, NewsReader, CC BY-SA 4.0; Lei Shi and Rada Mihalcea, for research)"),
  MAPPING_TESTS(
      "mapping",
      "MapNet (Tonelli and Pighin), WordFrameNet (Laparra and Rigau), tokens with a sense and a frame, HuRIC; evaluation only"),
  DOMAINS("wordnet/domains/wn-domains-3.2-20070223", "WordNet Domains 3.2 (FBK), CC BY 3.0"),
  OMW(
      "corpora/omw-1.4",
      "Open Multilingual Wordnet 1.4; its Italian is MultiWordNet (FBK), CC BY 3.0"),
  NEWS("corpora/reuters", "Reuters-21578 from NLTK, for the benchmark only"),
  NOVELS("corpora/gutenberg", "Project Gutenberg's texts from NLTK, for the benchmark only"),
  LINK_TESTS(
      "links",
      "AQUAINT (Milne and Witten), MSNBC (Cucerzan), SemEval-2013 task 12, evaluation only");

  private final String path;
  private final String credit;

  Source(String path, String credit) {
    this.path = path;
    this.credit = credit;
  }

  public String path() {
    return path;
  }

  public String credit() {
    return credit;
  }

  /** The name by which {@code data fetch} knows it. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Whether {@code data fetch} can download it. */
  public boolean isFetchable() {
    return this == FRAMENET
        || this == OLD_FRAMENET
        || this == SEMCOR
        || this == OMW
        || this == CILI;
  }

  /** What a user must do to get it. */
  public String advice() {
    return isFetchable()
        ? "get it with: framesense data fetch " + id()
        : "it should hold " + credit + " (see docs/data.md)";
  }
}
