/**
 * Sentences, tokens and the labels on them as plain records, and the steps from raw English text to
 * tagged tokens. All offsets are UTF-16 units from the start of the document, end exclusive.
 */
@NullMarked
package org.framesense.text;

import org.jspecify.annotations.NullMarked;
