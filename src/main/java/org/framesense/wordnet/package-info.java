/**
 * WordNet 3.0 as an immutable table. The build reads it once through extjwnl, which is not
 * thread-safe; at run time synsets and senses are only numbers into that table.
 */
@NullMarked
package org.framesense.wordnet;

import org.jspecify.annotations.NullMarked;
