/**
 * The frozen sentence encoder and the small networks on top of it. A network is written once
 * against {@link org.framesense.neural.Ops}: DJL trains it, and ONNX Runtime runs it.
 */
@NullMarked
package org.framesense.neural;

import org.jspecify.annotations.NullMarked;
