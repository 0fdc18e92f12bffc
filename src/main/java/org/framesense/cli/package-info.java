/**
 * The command line. Results go to standard output and messages to standard error; the exit status
 * is 0, 1 when some input failed, or 2 for a wrong call.
 */
@NullMarked
package org.framesense.cli;

import org.jspecify.annotations.NullMarked;
