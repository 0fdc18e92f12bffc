/** FrameNet 1.5 and 1.7: frames, roles, lexical units and annotated sentences, read as a stream. */
@NullMarked
package org.framesense.framenet;

import org.jspecify.annotations.NullMarked;
