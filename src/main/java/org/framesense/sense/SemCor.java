package org.framesense.sense;

import java.util.ArrayList;
import java.util.List;
import org.framesense.format.corpus.SemCorFormat;
import org.framesense.store.DataFolders;
import org.framesense.store.InputException;
import org.framesense.store.Source;
import org.framesense.text.Document;

/** SemCor's texts, with every sixteenth held out for development. */
public record SemCor(List<Document> training, List<Document> development) {
  private static final int HELD_OUT_EVERY = 16;

  public static SemCor read(DataFolders data) {
    List<Document> texts = new ArrayList<>();
    SemCorFormat.forEachText(data.require(Source.SEMCOR), texts::add);
    if (texts.size() < HELD_OUT_EVERY) {
      throw new InputException(
          data.require(Source.SEMCOR), "holds " + texts.size() + " of SemCor's 352 texts");
    }
    SemCor corpus = new SemCor(new ArrayList<>(), new ArrayList<>());
    for (int i = 0; i < texts.size(); i++) {
      (i % HELD_OUT_EVERY == 7 && !isVerbsOnly(texts.get(i)) ? corpus.development : corpus.training)
          .add(texts.get(i));
    }
    return corpus;
  }

  /** In these texts only the verbs have senses, and only their tags were checked. */
  public static boolean isVerbsOnly(Document text) {
    return text.id().startsWith("brownv");
  }
}
