package org.framesense.neural;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.LongAdder;

/** Runs an ONNX graph on the calling thread. Any number of threads may share it. */
final class OnnxSession {
  private static final OrtEnvironment RUNTIME = runtime();

  /**
   * Inputs must lie outside the heap, where memory is slow to get and late to be freed, so it is
   * reused.
   */
  private static final Queue<ByteBuffer> SPARE = new ConcurrentLinkedQueue<>();

  static final LongAdder NANOS_RUNNING = new LongAdder();

  private final OrtSession session;

  OnnxSession(byte[] graph) {
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      // Callers work in parallel, a sentence each, which scales better and keeps results equal.
      options.setIntraOpNumThreads(1);
      options.setMemoryPatternOptimization(false);
      options.setOptimizationLevel(OrtSession.SessionOptions.OptLevel.BASIC_OPT);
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
    int needed = feed.inputs().values().stream().mapToInt(OnnxSession::bytes).sum();
    ByteBuffer spare = SPARE.poll();
    ByteBuffer memory =
        spare != null && spare.capacity() >= needed
            ? spare.clear()
            : ByteBuffer.allocateDirect(needed + needed / 2);
    try {
      for (Map.Entry<String, Feed.Input> entry : feed.inputs().entrySet()) {
        inputs.put(entry.getKey(), tensor(entry.getValue(), memory));
      }
      long start = System.nanoTime();
      try (OrtSession.Result result = session.run(inputs)) {
        NANOS_RUNNING.add(System.nanoTime() - start);
        List<float[]> outputs = new ArrayList<>();
        result.forEach(
            output -> outputs.add(((OnnxTensor) output.getValue()).getFloatBuffer().array()));
        return outputs;
      }
    } catch (OrtException e) {
      throw new IllegalStateException("ONNX Runtime cannot run the network", e);
    } finally {
      inputs.values().forEach(OnnxTensor::close);
      SPARE.add(memory);
    }
  }

  /** With room to keep the next input aligned. */
  private static int bytes(Feed.Input input) {
    long[] longs = input.longs();
    return longs == null
        ? (input.rows().size() * input.rows().get(0).length + 1) / 2 * Long.BYTES
        : longs.length * Long.BYTES;
  }

  private static OnnxTensor tensor(Feed.Input input, ByteBuffer memory) throws OrtException {
    ByteBuffer own = memory.slice(memory.position(), bytes(input)).order(ByteOrder.nativeOrder());
    memory.position(memory.position() + own.capacity());
    long[] longs = input.longs();
    if (longs != null) {
      return OnnxTensor.createTensor(RUNTIME, own.asLongBuffer().put(longs).flip(), input.shape());
    }
    FloatBuffer floats = own.asFloatBuffer();
    input.rows().forEach(floats::put);
    return OnnxTensor.createTensor(RUNTIME, floats.flip(), input.shape());
  }
}
