package org.framesense.text;

import org.jspecify.annotations.Nullable;
import org.framesense.wordnet.Synset;
/**
 * A link to a Wikipedia page.
 *
 * @param synsetSource how the synset was found, when there is one
 */
public record LinkLabel(Span span, String title, @Nullable Synset synset, @Nullable String synsetSource, @Nullable Double score) {}
