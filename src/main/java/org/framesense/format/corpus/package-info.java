/**
 * Corpora with senses, often parallel. A reader, given a revision, also adds frames to the file
 * that it reads.
 */
@NullMarked
package org.framesense.format.corpus;

import org.jspecify.annotations.NullMarked;
