/** Answers questions about the lexical resources, and exports them. */
@NullMarked
package org.framesense.lookup;

import org.jspecify.annotations.NullMarked;
