package org.framesense.link;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.framesense.store.DataFolders;
import org.framesense.store.Source;
import org.framesense.wordnet.Synset;

/**
 * Steps 2 and 3 of the paper: a page's synset in BabelNet, or the synsets of its categories in
 * YAGO.
 */
public final class PublishedTypes {
  private final Map<String, Synset> babelNet = new HashMap<>();
  private final Map<String, List<Synset>> yago;

  public PublishedTypes(DataFolders data) {
    BabelNetExport.read(data.require(Source.BABELNET), true, babelNet::putIfAbsent);
    yago = PageTypes.yago(data.require(Source.PAGE_TYPES));
  }

  public Optional<Synset> inBabelNet(String title) {
    return Optional.ofNullable(babelNet.get(title));
  }

  public List<Synset> inYago(String title) {
    return yago.getOrDefault(title, List.of()).stream().distinct().toList();
  }
}
