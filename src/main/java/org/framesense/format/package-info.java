/**
 * File formats, to and from the records of {@link org.framesense.text}. Nothing here knows UIMA.
 */
@NullMarked
package org.framesense.format;

import org.jspecify.annotations.NullMarked;
