/** Writers of annotated documents and of charts. */
@NullMarked
package org.framesense.format.writer;

import org.jspecify.annotations.NullMarked;
