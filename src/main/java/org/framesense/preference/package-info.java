/**
 * Selectional preferences: what typically fills each role of each frame, and how well a given
 * filler fits. Follows Tonelli, Bryl, Giuliano and Serafini, and adds a calibrated default score.
 */
@NullMarked
package org.framesense.preference;

import org.jspecify.annotations.NullMarked;
