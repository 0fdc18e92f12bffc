package org.framesense.batch;

import java.util.Map;

/**
 * What was made of one input.
 *
 * @param counts of whatever the job counts in its documents, such as frames or verdicts
 */
public record Outcome(int documents, Map<String, Integer> counts) {}
