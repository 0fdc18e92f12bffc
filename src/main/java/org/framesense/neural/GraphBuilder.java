package org.framesense.neural;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import com.google.protobuf.UnsafeByteOperations;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Collects the nodes of an ONNX graph. A tensor is its name. */
final class GraphBuilder {
  /** The domain of ONNX Runtime's fused operators. */
  private static final String RUNTIME = "com.microsoft";

  private final GraphProto.Builder graph = GraphProto.newBuilder().setName("framesense");
  private final Set<String> declared = new HashSet<>();

  byte[] finish(List<String> outputs) {
    outputs.forEach(output -> graph.addOutput(ValueInfoProto.newBuilder().setName(output)));
    return ModelProto.newBuilder()
        .setIrVersion(7)
        .addOpsetImport(OperatorSetIdProto.newBuilder().setVersion(12))
        .addOpsetImport(OperatorSetIdProto.newBuilder().setDomain(RUNTIME).setVersion(1))
        .setGraph(graph)
        .build()
        .toByteArray();
  }

  String input(String name, DataType type) {
    if (declared.add(name)) {
      graph
          .addInputBuilder()
          .setName(name)
          .getTypeBuilder()
          .getTensorTypeBuilder()
          .setElemType(type.getNumber());
    }
    return name;
  }

  String constant(TensorProto tensor) {
    if (declared.add(tensor.getName())) {
      graph.addInitializer(tensor);
    }
    return tensor.getName();
  }

  String constant(String name, DataType type, ByteBuffer bytes, long... shape) {
    return constant(
        TensorProto.newBuilder()
            .setName(name)
            .setDataType(type.getNumber())
            .addAllDims(Arrays.stream(shape).boxed().toList())
            .setRawData(UnsafeByteOperations.unsafeWrap(bytes))
            .build());
  }

  String reshaped(String x, long... shape) {
    return node(
        "Reshape",
        List.of(
            x,
            constant(
                TensorProto.newBuilder()
                    .setName(Arrays.toString(shape))
                    .setDataType(DataType.INT64_VALUE)
                    .addDims(shape.length)
                    .addAllInt64Data(Arrays.stream(shape).boxed().toList())
                    .build())));
  }

  String node(String operator, List<String> inputs, AttributeProto... attributes) {
    return add("", operator, inputs, attributes);
  }

  /** An empty name leaves an optional input out. */
  String fused(String operator, List<String> inputs, AttributeProto... attributes) {
    return add(RUNTIME, operator, inputs, attributes);
  }

  private String add(
      String domain, String operator, List<String> inputs, AttributeProto... attributes) {
    String output = operator + graph.getNodeCount();
    graph.addNode(
        NodeProto.newBuilder()
            .setDomain(domain)
            .setOpType(operator)
            .addAllInput(inputs)
            .addOutput(output)
            .addAllAttribute(List.of(attributes)));
    return output;
  }

  /** The tensor as bytes, their scale and their zero point. */
  List<String> quantised(String x) {
    String bytes = node("DynamicQuantizeLinear", List.of(x));
    graph
        .getNodeBuilder(graph.getNodeCount() - 1)
        .addOutput(bytes + ".scale")
        .addOutput(bytes + ".zero");
    return List.of(bytes, bytes + ".scale", bytes + ".zero");
  }

  static AttributeProto number(String name, long value) {
    return AttributeProto.newBuilder()
        .setName(name)
        .setType(AttributeProto.AttributeType.INT)
        .setI(value)
        .build();
  }

  static AttributeProto numbers(String name, Long... values) {
    return AttributeProto.newBuilder()
        .setName(name)
        .setType(AttributeProto.AttributeType.INTS)
        .addAllInts(List.of(values))
        .build();
  }

  static AttributeProto fraction(String name, float value) {
    return AttributeProto.newBuilder()
        .setName(name)
        .setType(AttributeProto.AttributeType.FLOAT)
        .setF(value)
        .build();
  }

  static AttributeProto text(String name, String value) {
    return AttributeProto.newBuilder()
        .setName(name)
        .setType(AttributeProto.AttributeType.STRING)
        .setS(com.google.protobuf.ByteString.copyFromUtf8(value))
        .build();
  }
}
