/**
 * Where documents come from and go to: the inputs of a run, and the formats in and out of the CAS.
 */
@NullMarked
package org.framesense.io;

import org.jspecify.annotations.NullMarked;
