/** Framesense: start with {@link org.framesense.Pipelines}, or list the engines one by one. */
@NullMarked
package org.framesense;

import org.jspecify.annotations.NullMarked;
