/**
 * The analysis engines. Each is a thin adapter: it reads the CAS, calls a model, and writes back.
 */
@NullMarked
package org.framesense.uima;

import org.jspecify.annotations.NullMarked;
