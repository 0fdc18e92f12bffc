/** Judges the role labels of a frame parser, and repairs them. */
@NullMarked
package org.framesense.validation;

import org.jspecify.annotations.NullMarked;
