/** The mapping method of Tonelli and Pighin (2009): five groups of features and one SVM. */
@NullMarked
package org.framesense.mapnet.paper;

import org.jspecify.annotations.NullMarked;
