package org.framesense.link;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.framesense.format.Cells;

/**
 * The links and the running text of an article, found in one pass over its markup.
 *
 * @param prose the text outside templates, tables, lists and captions
 */
record Wikitext(List<Link> links, String prose) {
  private static final Pattern MARKUP =
      Pattern.compile(
          "(?m)\\[\\[([^\\[\\]|{}<>\\n]{1,255}+)(?:\\|([^\\[\\]{}\\n]{0,255}+))?]](\\p{Ll}{0,10}+)"
              + "|(?<open>\\{\\{|^\\{\\||\\[\\[|<ref(?:\\s[^<>]{0,200}[^/<>])?>)|(?<close>}}|^\\|}(?!})|]]|</ref>)|(?<hidden><!--|<nowiki>)|(?<list>^[*#;:=])|\\n");
  private static final Pattern NOT_AN_ARTICLE =
      Pattern.compile(
          "(?i)^\\s*+(:|(file|image|media|category|template|wikipedia|wp|help|portal|special|user|talk|draft|module|wikt|wiktionary|commons|\\w+ talk|[a-z]{1,3}(-[a-z]+)?):(?! ))");
  private static final Pattern DISAMBIGUATION =
      Pattern.compile(
          "(?i)\\{\\{\\s*+(disambig(uation)?|dab|disamb|hndis|geodis|numberdis|[\\w -]{1,30} disambiguation)\\s*+[|}]|__DISAMBIG__");

  record Link(String title, String anchor, boolean inProse) {}

  static boolean isDisambiguation(String title, String markup) {
    return title.endsWith("(disambiguation)") || DISAMBIGUATION.matcher(markup).find();
  }

  static Wikitext parse(String markup) {
    List<Link> links = new ArrayList<>();
    StringBuilder prose = new StringBuilder();
    Matcher found = MARKUP.matcher(markup);
    int depth = 0;
    boolean inList = false;
    int at = 0;
    while (found.find(at)) {
      boolean inProse = depth == 0 && !inList;
      prose.append(markup, at, inProse ? found.start() : at);
      at = found.end();
      if (found.group(1) != null && !NOT_AN_ARTICLE.matcher(found.group(1)).find()) {
        Link link =
            new Link(
                Titles.canonical(found.group(1)),
                Cells.printable(
                    StringUtils.defaultIfBlank(found.group(2), found.group(1))
                            .replaceAll("'{2,}", "")
                        + found.group(3)),
                inProse);
        prose.append(inProse ? link.anchor() : "");
        if (!link.title().isEmpty() && !link.anchor().isEmpty()) {
          links.add(link);
        }
      } else if (found.group("hidden") != null) {
        int end = markup.indexOf(found.group().equals("<!--") ? "-->" : "</nowiki>", at);
        at = end < 0 ? markup.length() : end + 3;
      } else {
        depth =
            Math.max(
                0,
                depth + (found.group("open") != null ? 1 : found.group("close") != null ? -1 : 0));
        inList = found.group("list") != null || (inList && !found.group().equals("\n"));
        prose.append(' ');
      }
    }
    return new Wikitext(
        links, prose.append(markup, at, depth == 0 && !inList ? markup.length() : at).toString());
  }
}
