/** The features of the published mapping method, as DKPro TC feature extractors. */
@NullMarked
package org.framesense.tc;

import org.jspecify.annotations.NullMarked;
