/**
 * MapNet: which WordNet synsets each lexical unit of FrameNet means, and what follows from that:
 * new units, frame lexicons for other languages, and frames for sense-tagged words. The method of
 * Tonelli and Pighin (2009) is in {@link org.framesense.mapnet.paper}.
 */
@NullMarked
package org.framesense.mapnet;

import org.jspecify.annotations.NullMarked;
