/**
 * Word sense disambiguation: finds words, multiwords and names, and ranks their WordNet senses. A
 * multiword or a form of "be", "have" or "do" has one more answer: that it has no sense here.
 */
@NullMarked
package org.framesense.sense;

import org.jspecify.annotations.NullMarked;
