package org.framesense.format.corpus;

import java.util.Map;
import org.framesense.text.Document;
import org.framesense.text.Span;

/**
 * One language of a text.
 *
 * @param sentences by the ids that the source gives them
 */
public record Side(Document document, Map<String, Span> sentences) {}
