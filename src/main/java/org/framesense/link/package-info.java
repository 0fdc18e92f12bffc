/**
 * Links names and nouns to Wikipedia. The model holds anchor counts, a topic vector and a synset or
 * class for pages, and a small network that ranks a mention's pages against "no page".
 */
@NullMarked
package org.framesense.link;

import org.jspecify.annotations.NullMarked;
