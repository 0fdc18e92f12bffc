package org.framesense.text;

import org.framesense.wordnet.Synset;
import org.jspecify.annotations.Nullable;

/**
 * A link to a Wikipedia page.
 *
 * @param synsetSource how the synset was found, when there is one
 */
public record LinkLabel(
    Span span,
    String title,
    @Nullable Synset synset,
    @Nullable String synsetSource,
    @Nullable Double score) {}
