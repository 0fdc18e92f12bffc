package org.framesense.preference;

import org.framesense.wordnet.Synset;

/**
 * A synset that fills a role.
 *
 * @param count the fillers at or below it; a filler with several synsets is shared among them
 */
public record Preference(Synset synset, double count, double probability) {}
