package org.framesense.neural;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static org.framesense.neural.GraphBuilder.number;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import com.google.protobuf.UnsafeByteOperations;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The published encoder's weights in a graph of fused operators, for one sentence without padding.
 * It has a tenth of the nodes, so it loads and runs faster, and it outputs the middle layers.
 */
final class EncoderGraph {
  private static final int LAYERS = 6;
  private static final int HEADS = 12;
  private static final AttributeProto EPSILON = GraphBuilder.fraction("epsilon", 1e-12f);

  private final GraphBuilder graph = new GraphBuilder();
  private final Map<String, TensorProto> tensors;

  /**
   * The export gave the matrices, whose zero points are all 0, no names, so they are known by the
   * nodes that use them.
   */
  private final Map<String, NodeProto> nodes;

  private EncoderGraph(GraphProto published) {
    tensors =
        published.getInitializerList().stream()
            .collect(toMap(TensorProto::getName, tensor -> tensor));
    nodes =
        published.getNodeList().stream()
            .collect(toMap(NodeProto::getName, node -> node, (a, b) -> a));
  }

  /** Its inputs are "pieces" and "positions", in one row each; its outputs, layers 2, 4 and 6. */
  static byte[] from(ByteBuffer published) throws IOException {
    var in = UnsafeByteOperations.unsafeWrap(published).newCodedInput();
    in.enableAliasing(true);
    return new EncoderGraph(ModelProto.parseFrom(in).getGraph()).build();
  }

  private byte[] build() {
    String firstSegment =
        embedded(
            "token_type",
            graph.constant("segment", DataType.INT64, ByteBuffer.allocate(Long.BYTES), 1));
    String states =
        normalised(
            "embeddings",
            embedded("word", graph.input("pieces", DataType.INT64)),
            graph.node(
                "Add",
                List.of(
                    embedded("position", graph.input("positions", DataType.INT64)), firstSegment)));
    List<String> outputs = new ArrayList<>();
    for (int i = 1; i <= LAYERS; i++) {
      states = layer("encoder.layer." + (i - 1) + ".", states);
      if (i % 2 == 0) {
        outputs.add(states);
      }
    }
    return graph.finish(outputs);
  }

  private String layer(String layer, String input) {
    List<String> bytes = graph.quantised(input);
    List<String> parts =
        Stream.of("query", "key", "value").map(part -> layer + "attention.self." + part).toList();
    Function<UnaryOperator<String>, String> joined =
        tensor -> graph.node("Concat", parts.stream().map(tensor).toList(), number("axis", -1));
    String attended =
        graph.fused(
            "QAttention",
            List.of(
                bytes.get(0),
                joined.apply(part -> matrix(part, "_quantized")),
                joined.apply(part -> tensor(part + ".bias")),
                bytes.get(1),
                joined.apply(part -> matrix(part, "_scale")),
                "",
                bytes.get(2)),
            number("num_heads", HEADS));
    String mixed =
        normalised(
            layer + "attention.output", dense(layer + "attention.output.dense", attended), input);
    return normalised(
        layer + "output",
        dense(
            layer + "output.dense",
            graph.fused("Gelu", List.of(dense(layer + "intermediate.dense", mixed)))),
        mixed);
  }

  private String embedded(String kind, String indices) {
    String table = "embeddings." + kind + "_embeddings.weight";
    return graph.node(
        "DequantizeLinear",
        List.of(
            graph.node("Gather", List.of(tensor(table + "_quantized"), indices)),
            tensor(table + "_scale"),
            tensor(table + "_zero_point")));
  }

  private String dense(String name, String x) {
    return graph.fused(
        "DynamicQuantizeMatMul",
        List.of(x, matrix(name, "_quantized"), matrix(name, "_scale"), "", tensor(name + ".bias")));
  }

  private String normalised(String name, String x, String skip) {
    return graph.fused(
        "SkipLayerNormalization",
        List.of(x, skip, tensor(name + ".LayerNorm.weight"), tensor(name + ".LayerNorm.bias")),
        EPSILON);
  }

  private String matrix(String name, String part) {
    String node = "/" + name.replace('.', '/').replace("layer/", "layer.") + "/MatMul_quant";
    return tensor(requireNonNull(nodes.get(node), node).getInput(1).replace("_quantized", part));
  }

  private String tensor(String name) {
    return graph.constant(requireNonNull(tensors.get(name), name));
  }
}
