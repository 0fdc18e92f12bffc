/** The JCas classes that the build generates from {@code typesystem/Framesense.xml}. */
@NullMarked
package org.framesense.type;

import org.jspecify.annotations.NullMarked;
