package org.framesense.link;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.framesense.text.Names;
import org.framesense.text.Range;
import org.framesense.text.SenseLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Span;
import org.framesense.text.Tag;
import org.framesense.text.Token;
import org.framesense.wordnet.NameClass;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Synset;
import org.jspecify.annotations.Nullable;

/**
 * Words that may be linked, with the pages that they may stand for.
 *
 * @param sense the sense label on exactly these words
 */
record Spot(
    Sentence sentence,
    Range range,
    @Nullable SenseLabel sense,
    float linkProbability,
    List<LinkTables.Target> targets) {
  private static final int LONGEST = 6;
  private static final float LEAST_FOR_PHRASE = 0.04f;
  private static final float MOST_NAME_SHARE = 0.7f;

  /** Editors hardly ever link "thing" or "way", and neither do we. */
  private static final float LEAST_FOR_NOUN = 0.001f;

  private static final Pattern COMPANY_ENDING =
      Pattern.compile("(?i),? (inc|corp|co|ltd|plc|llc)\\.?$");

  /** The possible mentions of a sentence that has senses. They may overlap, or have no page. */
  static List<Spot> in(Sentence sentence, LinkTables tables) {
    List<Range> names = Names.in(sentence);
    Set<Range> ranges = new LinkedHashSet<>(names);
    sentence.senses().stream()
        .filter(label -> label.synset().pos() == Pos.NOUN)
        .forEach(label -> ranges.add(sentence.range(label.span())));
    BitSet insideName = new BitSet();
    names.forEach(name -> insideName.set(name.from() + 1, name.to()));
    for (int from = 0; from < sentence.size(); from++) {
      if (insideName.get(from)
          || (sentence.tag(from).pos() == null && sentence.tag(from) != Tag.NUM)) {
        continue;
      }
      for (int to = from + 1; to <= Math.min(sentence.size(), from + LONGEST); to++) {
        Range range = new Range(from, to);
        boolean endsWell =
            !insideName.get(to)
                && (sentence.tag(to - 1).isNoun()
                    || (sentence.tag(to - 1) == Tag.NUM && sentence.tag(from) == Tag.PROPN));
        boolean startsWell = sentence.tag(from) != Tag.VERB || sentence.tag(from + 1).isNoun();
        if (endsWell
            && startsWell
            && (range.size() == 1
                || tables.anchor(sentence.phrase(range)).linkProbability() >= LEAST_FOR_PHRASE)) {
          ranges.add(range);
        }
      }
    }
    return ranges.stream()
        .filter(range -> range.size() > 0 && !isTitleOfName(sentence, range))
        .map(range -> of(sentence, range, tables))
        .filter(
            spot ->
                spot.isName()
                    || spot.linkProbability == 0
                    || spot.linkProbability >= LEAST_FOR_NOUN)
        .toList();
  }

  private static boolean isTitleOfName(Sentence sentence, Range range) {
    return range.size() == 1
        && Names.isTitle(sentence, range.from())
        && (sentence.tag(range.to()) == Tag.PROPN
            || sentence.lowerWord(range.from()).endsWith("."));
  }

  static Spot of(Sentence sentence, Range range, LinkTables tables) {
    Span span = sentence.span(range);
    SenseLabel sense =
        sentence.senses().stream()
            .filter(label -> label.span().equals(span) && label.synset().pos() == Pos.NOUN)
            .findFirst()
            .orElse(null);
    Map<String, LinkTables.Target> targets = new LinkedHashMap<>();
    float linkProbability = 0;
    for (String form : forms(sentence, range)) {
      LinkTables.Anchor anchor = tables.anchor(form);
      linkProbability = Math.max(linkProbability, anchor.linkProbability());
      anchor
          .targets()
          .forEach(target -> targets.merge(target.page().title(), target, LinkTables.Target::plus));
    }
    Stream<Page> titled =
        Stream.concat(forms(sentence, range).stream(), Stream.of(sentence.phrase(range)))
            .map(
                form ->
                    sentence.tag(range.last()) == Tag.NOUN
                            && form.length() > 4
                            && form.equals(form.toUpperCase(Locale.ROOT))
                        ? form.toLowerCase(Locale.ROOT)
                        : form)
            .flatMap(form -> tables.page(Titles.canonical(form)).stream());
    Stream<Page> ofSense =
        sense == null || isClassOnly(sentence, range, sense)
            ? Stream.empty()
            : tables
                .page(sense.synset())
                .filter(
                    page ->
                        !page.title().endsWith(")")
                            || Titles.bare(page.title()).equalsIgnoreCase(sense.sense().lemma()))
                .stream();
    Stream.concat(titled, ofSense)
        .forEach(page -> targets.putIfAbsent(page.title(), new LinkTables.Target(page, 0, 0)));
    if (sentence.tag(range.last()) == Tag.NOUN && !sentence.token(range.from()).isCapitalised()) {
      // "young man" is not the rapper Young Buck, whatever WordNet's synonyms say.
      targets
          .values()
          .removeIf(
              target ->
                  target.lower() == 0
                      && target.page().nameShare() > MOST_NAME_SHARE
                      && !forms(sentence, range)
                          .contains(StringUtils.uncapitalize(target.page().title())));
    }
    for (LinkTables.Target target : List.copyOf(targets.values())) {
      mainPage(target, tables)
          .map(Page::title)
          .filter(targets::containsKey)
          .ifPresent(
              main ->
                  targets.merge(
                      main,
                      requireNonNull(targets.remove(target.page().title())),
                      LinkTables.Target::plus));
    }
    return new Spot(sentence, range, sense, linkProbability, List.copyOf(targets.values()));
  }

  /**
   * A page that hardly any other words link to, and whose synset has a far more linked page, is a
   * redirect to that.
   */
  private static Optional<Page> mainPage(LinkTables.Target target, LinkTables tables) {
    Page page = target.page();
    Synset synset = page.synset();
    return synset == null
            || !page.aligned()
            || page.title().endsWith(")")
            || target.lower() + target.capitalised() < 0.75 * page.links()
        ? Optional.empty()
        : tables.page(synset).filter(main -> main.links() > 2 * page.links());
  }

  /** As written, in the singular, and without "Inc.". */
  private static List<String> forms(Sentence sentence, Range range) {
    String written = sentence.phrase(range);
    Token last = sentence.token(range.last());
    String singular =
        last.tag() == Tag.NOUN
            ? written.substring(0, written.length() - last.word().length()) + last.lowerLemma()
            : written;
    Map<String, String> byKey = new LinkedHashMap<>();
    Stream.of(written, singular, COMPANY_ENDING.matcher(written).replaceFirst(""))
        .forEach(form -> byKey.putIfAbsent(Titles.key(form), form));
    return List.copyOf(byKey.values());
  }

  private static boolean isClassOnly(Sentence sentence, Range range, SenseLabel sense) {
    return sentence.tag(range.last()) == Tag.PROPN && NameClass.isClass(sense.synset());
  }

  /** Whether the sense says only what kind of name this is. */
  boolean hasClassOnly() {
    return sense != null && isClassOnly(sentence, range, sense);
  }

  boolean isName() {
    return sentence.tag(range.last()) == Tag.PROPN
        || (sentence.tag(range.from()) == Tag.PROPN && sentence.tag(range.last()) == Tag.NUM);
  }

  boolean isPerson() {
    return isName() && sense != null && sense.synset().isA(NameClass.PERSON.synset());
  }

  List<String> forms() {
    return forms(sentence, range);
  }

  Span span() {
    return sentence.span(range);
  }

  /** The page that most links with these words lead to. */
  Optional<Page> commonest() {
    return targets.stream()
        .max(Comparator.comparingInt(target -> target.lower() + target.capitalised()))
        .map(LinkTables.Target::page);
  }

  /** The spot as it would be without one link to that page, which training must not count. */
  Spot without(String title) {
    int capitalised = sentence.token(range.from()).isCapitalised() ? 1 : 0;
    List<LinkTables.Target> others =
        targets.stream()
            .map(
                target ->
                    !target.page().title().equals(title)
                        ? target
                        : new LinkTables.Target(
                            target.page(),
                            Math.max(0, target.lower() - 1 + capitalised),
                            Math.max(0, target.capitalised() - capitalised)))
            .filter(
                target ->
                    !target.page().title().equals(title)
                        || target.lower() + target.capitalised() > 0
                        || target.page().aligned()
                        || (target.page().links() > 1
                            && forms().stream().anyMatch(title::equalsIgnoreCase)))
            .toList();
    return new Spot(sentence, range, sense, linkProbability, others);
  }
}
