/**
 * Model files, the look-up tables inside them, and the places where corpora and models are found.
 * Tables are views of a model's bytes, so opening one allocates almost nothing.
 */
@NullMarked
package org.framesense.store;

import org.jspecify.annotations.NullMarked;
