/**
 * Decides which words evoke a FrameNet frame, and which. One ranker does both: beside a word's
 * lexical units it scores the answer that the word evokes nothing here.
 */
@NullMarked
package org.framesense.frame;

import org.jspecify.annotations.NullMarked;
