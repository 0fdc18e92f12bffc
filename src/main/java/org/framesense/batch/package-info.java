/** Runs many documents through a pipeline: in UIMA's CPE, or on Spark. */
@NullMarked
package org.framesense.batch;

import org.jspecify.annotations.NullMarked;
