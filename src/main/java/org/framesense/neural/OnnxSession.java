package org.framesense.neural;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs an ONNX graph on the calling thread. Any number of threads may share it. */
final class OnnxSession {
  private static final OrtEnvironment RUNTIME = runtime();

  private final OrtSession session;

  OnnxSession(byte[] graph) {
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      // Callers work in parallel, a sentence each, which scales better and keeps results equal.
      options.setIntraOpNumThreads(1);
      options.setMemoryPatternOptimization(false);
      session = RUNTIME.createSession(graph, options);
    } catch (OrtException e) {
      throw new IllegalStateException("ONNX Runtime cannot load the network", e);
    }
  }

  private static OrtEnvironment runtime() {
    OrtEnvironment runtime = OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_ERROR);
    try {
      runtime.setTelemetry(false);
    } catch (OrtException e) {
      throw new IllegalStateException("ONNX Runtime's telemetry cannot be switched off", e);
    }
    return runtime;
  }

  /** The graph's outputs, flattened, in the graph's order. */
  List<float[]> run(Feed feed) {
    Map<String, OnnxTensor> inputs = new HashMap<>();
    try {
      for (Map.Entry<String, Feed.Input> entry : feed.inputs().entrySet()) {
        Feed.Input input = entry.getValue();
        inputs.put(entry.getKey(), input.values() instanceof FloatBuffer floats
            ? OnnxTensor.createTensor(RUNTIME, floats, input.shape())
            : OnnxTensor.createTensor(RUNTIME, (LongBuffer) input.values(), input.shape()));
      }
      try (OrtSession.Result result = session.run(inputs)) {
        List<float[]> outputs = new ArrayList<>();
        result.forEach(output -> outputs.add(((OnnxTensor) output.getValue()).getFloatBuffer().array()));
        return outputs;
      }
    } catch (OrtException e) {
      throw new IllegalStateException("ONNX Runtime cannot run the network", e);
    } finally {
      inputs.values().forEach(OnnxTensor::close);
    }
  }
}
