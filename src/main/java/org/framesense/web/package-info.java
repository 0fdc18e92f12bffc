/** The viewer's page and the JSON API. */
@NullMarked
package org.framesense.web;

import org.jspecify.annotations.NullMarked;
