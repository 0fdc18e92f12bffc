package org.framesense.lookup;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.framesense.framenet.FrameInventory;
import org.framesense.framenet.FrameRole;
import org.framesense.framenet.LexicalUnit;
import org.framesense.link.LinkTables;
import org.framesense.link.Page;
import org.framesense.lookup.Answer.Table;
import org.framesense.mapnet.InducedLexicon;
import org.framesense.mapnet.Mapping;
import org.framesense.mapnet.Pair;
import org.framesense.preference.Preferences;
import org.framesense.store.DataFolders;
import org.framesense.store.InputException;
import org.framesense.text.Languages;
import org.framesense.wordnet.Morphology;
import org.framesense.wordnet.Pos;
import org.framesense.wordnet.Relation;
import org.framesense.wordnet.Synset;
import org.framesense.wordnet.WordNet;
import org.framesense.wordnet.WordNetSense;

/** Answers what a lexicographer asks. Each question loads only the models that it needs. */
public final class Lookup {
  private static final int MOST_FILLERS = 15;

  /** What can be asked about. */
  public enum Kind {
    WORD,
    SYNSET,
    FRAME,
    ROLE,
    PAGE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final DataFolders data;
  private final String language;

  /** The language is that of words, and of a frame's induced units. */
  public Lookup(DataFolders data, String language) {
    this.data = data;
    this.language = Languages.code(language);
  }

  /** An unknown name is an {@link InputException} with suggestions. */
  public Answer about(Kind kind, String name) {
    return switch (kind) {
      case WORD ->
          language.equals("en") ? word(Spellings.plain(name)) : foreignWord(Spellings.plain(name));
      case SYNSET -> synset(SynsetNames.parse(name));
      case FRAME -> frame(Spellings.find("frame", name, FrameInventory.shipped().frames()));
      case ROLE -> role(name);
      case PAGE -> page(name);
    };
  }

  public static Answer allFrames() {
    return Answer.of(
        "FrameNet 1.7",
        Table.of(
            "Frames",
            "frame",
            FrameInventory.shipped().frames().stream().map(frame -> row(frame))));
  }

  private static List<Object> row(Object... cells) {
    return List.of(cells);
  }

  private static Stream<Pair> mapped(Synset synset) {
    return Mapping.load(null).pairs(synset).stream()
        .filter(pair -> pair.probability() >= Mapping.ACCEPTED);
  }

  private static Answer word(String written) {
    Pos only = written.matches(".+\\.(n|v|a|adv)") ? LexicalUnit.pos(written) : null;
    String word = only == null ? written : StringUtils.substringBeforeLast(written, ".");
    List<WordNetSense> senses =
        Arrays.stream(Pos.values())
            .filter(pos -> only == null || pos == only)
            .flatMap(
                pos ->
                    Morphology.lemmas(word, pos).stream()
                        .flatMap(lemma -> WordNet.senses(lemma, pos).stream()))
            .toList();
    Answer answer =
        Answer.of(
            written,
            Table.of(
                "Senses",
                "name synset frames meaning",
                senses.stream()
                    .map(
                        sense ->
                            row(
                                sense.name(),
                                sense.synset().id(),
                                mapped(sense.synset())
                                    .map(Pair::frame)
                                    .distinct()
                                    .collect(joining(" ")),
                                sense.synset().definition()))),
            Table.of(
                "In FrameNet",
                "unit frame",
                Stream.concat(Stream.of(word), senses.stream().map(WordNetSense::lemma))
                    .distinct()
                    .flatMap(lemma -> Mapping.load(null).unitsOfLemma(lemma).stream())
                    .filter(unit -> only == null || LexicalUnit.pos(unit.name()) == only)
                    .map(unit -> row(unit.name(), unit.frame()))));
    if (answer.tables().isEmpty()) {
      throw Spellings.unknown("word", word, WordNet.lemmas().stream());
    }
    return answer;
  }

  private Answer foreignWord(String word) {
    List<InducedLexicon.Entry> lexicon = new Lexicons(Mapping.load(null), data).of(language, null);
    String lemma =
        Spellings.find(
            "word in the frame lexicon",
            word,
            lexicon.stream().map(InducedLexicon.Entry::lemma).toList());
    return Answer.of(
        lemma,
        Table.of(
            "Induced frames",
            "frame synset score meaning",
            lexicon.stream()
                .filter(entry -> entry.lemma().equalsIgnoreCase(lemma))
                .map(
                    entry ->
                        row(
                            entry.frame(),
                            entry.synset().id(),
                            entry.score(),
                            entry.synset().definition()))));
  }

  private static Answer synset(Synset synset) {
    return Answer.of(
        synset.id() + " " + synset.name() + ": " + synset.definition(),
        Table.of(
            "Words",
            "word key count",
            synset.senses().stream()
                .map(sense -> row(sense.spelling(), sense.key(), sense.tagCount()))),
        Table.of(
            "Frames",
            "frame unit score",
            mapped(synset).map(pair -> row(pair.frame(), pair.unit(), pair.probability()))),
        Table.of(
            "Wikipedia",
            "page",
            LinkTables.shipped().pagesOf(synset).stream().map(page -> row(page.title()))),
        Table.of(
            "Relations",
            "relation synset name",
            Arrays.stream(Relation.values())
                .flatMap(
                    relation ->
                        synset.related(relation).stream()
                            .map(
                                other ->
                                    row(
                                        Spellings.plain(relation.name()),
                                        other.id(),
                                        other.name())))));
  }

  private Answer frame(String frame) {
    FrameInventory inventory = FrameInventory.shipped();
    Mapping mapping = Mapping.load(null);
    List<Pair> pairs = mapping.acceptedIn(frame);
    List<String> own = mapping.unitsOfFrame(frame);
    Stream<List<Object>> induced =
        language.equals("en")
            ? pairs.stream()
                .flatMap(
                    pair ->
                        pair.synset().lemmas().stream()
                            .map(lemma -> LexicalUnit.name(lemma, pair.synset().pos()))
                            .filter(unit -> !own.contains(unit))
                            .map(unit -> row(unit, pair.synset().id(), pair.probability())))
            : new Lexicons(mapping, data)
                .of(language, null).stream()
                    .filter(entry -> entry.frame().equals(frame))
                    .map(
                        entry ->
                            row(
                                LexicalUnit.name(entry.lemma(), entry.synset().pos()),
                                entry.synset().id(),
                                entry.score()));
    Set<List<Object>> seen = new HashSet<>();
    return Answer.of(
        frame,
        Table.of(
            "Roles",
            "role kind typically",
            Arrays.stream(inventory.rolesOf(frame))
                .mapToObj(
                    number ->
                        row(
                            inventory.role(number).toString(),
                            inventory.isCore(number) ? "core" : "other",
                            Preferences.load(null).entry(inventory.role(number)).stream()
                                .flatMap(entry -> entry.preferences().stream())
                                .limit(3)
                                .map(preference -> preference.synset().name())
                                .collect(joining(", "))))),
        Table.of(
            "FrameNet's units, with their synsets in the mapping",
            "unit synsets",
            own.stream()
                .map(
                    unit ->
                        row(
                            unit,
                            pairs.stream()
                                .filter(
                                    pair ->
                                        LexicalUnit.name(pair.lemma(), pair.synset().pos())
                                            .equals(unit))
                                .map(pair -> pair.synset().id())
                                .distinct()
                                .collect(joining(" "))))),
        Table.of(
            "Induced units (" + language + ")",
            "unit synset score",
            induced
                .filter(row -> seen.add(row.subList(0, 2)))
                .sorted(Comparator.comparing(row -> row.get(0).toString()))));
  }

  private static Answer role(String name) {
    List<FrameRole> roles = FrameInventory.shipped().allRoles();
    List<FrameRole> namesakes =
        name.contains(".")
            ? List.of()
            : roles.stream()
                .filter(role -> Spellings.plain(role.role()).equals(Spellings.plain(name)))
                .toList();
    if (!namesakes.isEmpty()) {
      return Answer.of(
          namesakes.get(0).role(),
          Table.of(
              "Frames with a role of this name",
              "role",
              namesakes.stream().map(role -> row(role.toString()))));
    }
    FrameRole role =
        FrameRole.parse(
            Spellings.find("role", name, roles.stream().map(FrameRole::toString).toList()));
    return Preferences.load(null)
        .entry(role)
        .map(
            entry ->
                Answer.of(
                    role
                        + ": "
                        + entry.fillers()
                        + " fillers seen"
                        + (entry.borrowed() ? ", and more borrowed from related roles" : ""),
                    Table.of(
                        "Typical fillers",
                        "name synset probability meaning",
                        entry.preferences().stream()
                            .limit(MOST_FILLERS)
                            .map(
                                preference ->
                                    row(
                                        preference.synset().name(),
                                        preference.synset().id(),
                                        preference.probability(),
                                        preference.synset().definition())))))
        .orElse(Answer.of(role + ": no fillers seen"));
  }

  private static Answer page(String name) {
    LinkTables tables = LinkTables.shipped();
    String title = Spellings.plain(name);
    List<Page> linked = tables.pagesOfAnchor(name);
    Page page =
        tables
            .page(StringUtils.capitalize(name.strip().replace('_', ' ')))
            .or(
                () ->
                    Stream.concat(linked.stream(), tables.pages())
                        .filter(other -> other.title().equalsIgnoreCase(title))
                        .findFirst())
            .orElseThrow(
                () ->
                    linked.isEmpty()
                        ? Spellings.unknown("page", name, tables.pages().map(Page::title))
                        : new InputException(
                            name,
                            "no such page; did you mean "
                                + linked.stream().limit(5).map(Page::title).collect(joining(", "))
                                + "?"));
    return Answer.of(
        page.title(),
        Table.of(
            page.aligned() ? "Its synset" : "Its class",
            "name synset meaning",
            Stream.ofNullable(page.synset())
                .map(synset -> row(synset.name(), synset.id(), synset.definition()))),
        Table.of(
            "Pages that these words link to",
            "page links",
            linked.stream().map(other -> row(other.title(), other.links()))));
  }
}
