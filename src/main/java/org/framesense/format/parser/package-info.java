/** Frame parsers' formats. A reader, given a revision, also edits the file that it reads. */
@NullMarked
package org.framesense.format.parser;

import org.jspecify.annotations.NullMarked;
