/** The JCas classes that the build generates from {@code typesystem/Framesense.xml}. */
@NullUnmarked
package org.framesense.type;

import org.jspecify.annotations.NullUnmarked;
