package org.framesense.framenet;

import java.util.Map;

/**
 * A relation between two frames, such as Inheritance.
 *
 * @param roles for each bound role of the child, the parent's role
 */
public record FrameRelation(String type, String parent, String child, Map<String, String> roles) {}
