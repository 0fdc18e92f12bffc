/** Finds the spans that fill the roles of a frame, without a syntactic parser. */
@NullMarked
package org.framesense.role;

import org.jspecify.annotations.NullMarked;
