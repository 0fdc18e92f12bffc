package org.framesense.text;

import java.util.List;
/** A text with as much of its analysis as its source gave: possibly no sentences at all. */
public record Document(String id, String text, List<Sentence> sentences) {}
