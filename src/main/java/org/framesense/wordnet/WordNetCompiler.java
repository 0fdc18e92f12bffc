package org.framesense.wordnet;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Word;
import net.sf.extjwnl.dictionary.Dictionary;
import org.apache.commons.lang3.StringUtils;
import org.framesense.store.ModelCard;
import org.framesense.store.ModelWriter;
import org.framesense.store.Source;
import org.framesense.store.StringTable;

/**
 * Run by the build: reads WordNet 3.0 through extjwnl and writes the sections of {@link Tables}.
 */
public final class WordNetCompiler {
  private final Dictionary dictionary = Dictionary.getDefaultResourceInstance();
  private final NavigableMap<Integer, net.sf.extjwnl.data.Synset> synsets = new TreeMap<>();
  private final Map<Integer, Integer> synsetNumbers = new HashMap<>();
  private final Map<String, Integer> senseNumbers = new HashMap<>();
  private final ModelWriter out = new ModelWriter();

  private WordNetCompiler() throws JWNLException {
    for (POS pos : POS.getAllPOS()) {
      dictionary
          .getSynsetIterator(pos)
          .forEachRemaining(synset -> synsets.put(id(pos, synset.getOffset()), synset));
    }
    synsets.keySet().forEach(id -> synsetNumbers.put(id, synsetNumbers.size()));
  }

  /** Takes the file to write. */
  public static void main(String[] args) throws JWNLException {
    WordNetCompiler compiler = new WordNetCompiler();
    compiler.writeSenses();
    compiler.writeSynsets();
    compiler.writeTaxonomy();
    compiler.writeIrregularForms();
    compiler.out.write(Path.of(args[0]), ModelCard.named("wordnet").withSources(Source.WORDNET));
  }

  private void writeSenses() throws JWNLException {
    Map<String, List<Integer>> byLemma = new TreeMap<>(StringTable.ORDER);
    List<Word> senses = new ArrayList<>();
    List<String> keyEndings = new ArrayList<>();
    for (POS pos : POS.getAllPOS()) {
      for (var entries = dictionary.getIndexWordIterator(pos); entries.hasNext(); ) {
        var entry = entries.next();
        for (long offset : entry.getSynsetOffsets()) {
          Word word =
              requireNonNull(synsets.get(id(pos, offset))).getWords().stream()
                  .filter(member -> member.getLemma().equalsIgnoreCase(entry.getLemma()))
                  .findFirst()
                  .orElseThrow();
          byLemma.computeIfAbsent(entry.getLemma(), unused -> new ArrayList<>()).add(senses.size());
          senseNumbers.put(name(word), senses.size());
          senses.add(word);
          keyEndings.add(
              StringUtils.substringAfterLast(word.getSenseKey(), "%").toLowerCase(Locale.ROOT));
        }
      }
    }
    out.strings("lemmas", byLemma.keySet());
    out.intLists(
        "senses",
        byLemma.values().stream().map(list -> list.stream().mapToInt(i -> i).toArray()).toList());
    out.ints(
        "synsets",
        senses.stream().mapToInt(word -> number(word.getPOS(), word.getSynset().getOffset())));
    out.ints("tagCounts", senses.stream().mapToInt(Word::getUseCount));
    out.strings("spellings", senses.stream().map(Word::getLemma).toList());
    out.strings("keyEndings", keyEndings);
  }

  private void writeSynsets() throws JWNLException {
    byte[] files = new byte[synsets.size()];
    List<int[]> members = new ArrayList<>();
    List<int[]> relations = new ArrayList<>();
    List<int[]> verbFrames = new ArrayList<>();
    for (var synset : synsets.values()) {
      files[members.size()] = (byte) synset.getLexFileNum();
      members.add(
          synset.getWords().stream()
              .mapToInt(word -> requireNonNull(senseNumbers.get(name(word))))
              .distinct()
              .toArray());
      IntStream.Builder pointers = IntStream.builder();
      for (var pointer : synset.getPointers()) {
        pointers.add(
            Relation.of(pointer.getType().getKey()).code() << Tables.INDEX_BITS
                | number(pointer.getTargetPOS(), pointer.getTargetOffset()));
      }
      relations.add(pointers.build().distinct().toArray());
      BitSet frames = new BitSet();
      for (Word word : synset.getWords()) {
        if (word instanceof net.sf.extjwnl.data.Verb verb) {
          frames.or(verb.getVerbFrameFlags());
          frames.or(synset.getVerbFrameFlags());
        }
      }
      verbFrames.add(frames.stream().toArray());
    }
    out.ints("ids", synsets.keySet().stream().mapToInt(id -> id));
    out.bytes("lexicographerFiles", files);
    out.strings(
        "glosses", synsets.values().stream().map(synset -> synset.getGloss().strip()).toList());
    out.intLists("members", members);
    out.intLists("relations", relations);
    out.intLists("verbFrames", verbFrames);
  }

  private void writeTaxonomy() throws JWNLException {
    var nounsAndVerbs = synsets.headMap(id(POS.ADJECTIVE, 0)).values();
    List<int[]> hypernyms = new ArrayList<>();
    for (var synset : nounsAndVerbs) {
      IntStream.Builder parents = IntStream.builder();
      for (var pointer : synset.getPointers()) {
        if (pointer.getType().getKey().startsWith("@")) {
          parents.add(number(pointer.getTargetPOS(), pointer.getTargetOffset()));
        }
      }
      hypernyms.add(parents.build().toArray());
    }
    int[] tagCounts =
        nounsAndVerbs.stream()
            .mapToInt(synset -> synset.getWords().stream().mapToInt(Word::getUseCount).sum())
            .toArray();
    TaxonomyCompiler.write(out, hypernyms, tagCounts, synsets.headMap(id(POS.VERB, 0)).size());
  }

  private void writeIrregularForms() throws JWNLException {
    Map<String, String> bases = new TreeMap<>(StringTable.ORDER);
    for (POS pos : POS.getAllPOS()) {
      dictionary
          .getExceptionIterator(pos)
          .forEachRemaining(
              form ->
                  bases.merge(
                      pos.getKey() + form.getLemma(),
                      String.join(",", form.getExceptions()),
                      (a, b) -> a + "," + b));
    }
    out.strings("irregularForms", bases.keySet());
    out.strings("irregularBases", bases.values());
  }

  private int number(POS pos, long offset) {
    return requireNonNull(synsetNumbers.get(id(pos, offset)));
  }

  private static String name(Word word) {
    return word.getLemma().toLowerCase(Locale.ROOT)
        + " "
        + id(word.getPOS(), word.getSynset().getOffset());
  }

  private static int id(POS pos, long offset) {
    return requireNonNull(Pos.of(pos.getKey().charAt(0))).index() << Tables.OFFSET_BITS
        | (int) offset;
  }
}
