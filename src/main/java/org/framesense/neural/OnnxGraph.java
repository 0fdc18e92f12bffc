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
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.framesense.store.ModelFile;

/** The back end that turns a network and its stored weights into ONNX. A tensor is its name. */
final class OnnxGraph implements Ops<String> {
  private final ModelFile weights;
  private final GraphProto.Builder graph = GraphProto.newBuilder().setName("framesense");
  private final Set<String> declared = new HashSet<>();

  OnnxGraph(ModelFile weights) {
    this.weights = weights;
  }

  byte[] finish(String output) {
    graph.addOutput(ValueInfoProto.newBuilder().setName(output));
    return ModelProto.newBuilder().setIrVersion(7).addOpsetImport(OperatorSetIdProto.newBuilder().setVersion(12)).setGraph(graph).build().toByteArray();
  }

  @Override
  public String input(String name) {
    return declareInput(name, DataType.FLOAT);
  }

  @Override
  public String indices(String name) {
    return declareInput(name, DataType.INT64);
  }

  @Override
  public String standardise(String name, String x) {
    return multiply(node("Sub", List.of(x, vector(name + ".mean"))), vector(name + ".gain"));
  }

  @Override
  public String dense(String name, String x, int outputs) {
    String matrix = restored(bytes(name), scales(name));
    return node("Gemm", List.of(x, matrix, vector(name + ".bias")), number("transB", 1));
  }

  @Override
  public String embed(String name, String indices, int rows, int width) {
    return restored(gather(bytes(name), indices), gather(scales(name), indices));
  }

  @Override
  public String gather(String x, String indices) {
    return node("Gather", List.of(x, indices));
  }

  @Override
  public String add(String a, String b) {
    return node("Add", List.of(a, b));
  }

  @Override
  public String multiply(String a, String b) {
    return node("Mul", List.of(a, b));
  }

  @Override
  public String relu(String x) {
    return node("Relu", List.of(x));
  }

  @Override
  public String concat(List<String> parts) {
    return node("Concat", parts, number("axis", 1));
  }

  @Override
  public String rowSums(String x) {
    return node("ReduceSum", List.of(x), numbers("axes", 1L));
  }

  @Override
  public String biLstm(String name, String x, int hidden) {
    String input = reshaped(restored(bytes(name + ".input"), scales(name + ".input")), 2, 4L * hidden, -1);
    String state = reshaped(restored(bytes(name + ".state"), scales(name + ".state")), 2, 4L * hidden, -1);
    String bias = reshaped(vector(name + ".bias"), 2, -1);
    String states = node("LSTM", List.of(x, input, state, concat(List.of(bias, node("Sub", List.of(bias, bias))))), number("hidden_size", hidden),
        AttributeProto.newBuilder().setName("direction").setType(AttributeProto.AttributeType.STRING).setS(com.google.protobuf.ByteString.copyFromUtf8("bidirectional")).build());
    return reshaped(node("Transpose", List.of(states), numbers("perm", 0L, 2L, 1L, 3L)), -1, 2L * hidden);
  }

  @Override
  public String products(String a, String b) {
    return node("MatMul", List.of(a, node("Transpose", List.of(b), numbers("perm", 0L, 2L, 1L))));
  }

  private String reshaped(String x, long... shape) {
    String name = "shape" + graph.getNodeCount();
    graph.addInitializer(TensorProto.newBuilder().setName(name).setDataType(DataType.INT64_VALUE).addDims(shape.length).addAllInt64Data(Arrays.stream(shape).boxed().toList()));
    return node("Reshape", List.of(x, name));
  }

  @Override public String dropout(String x, float rate) {
    return x;
  }

  private String restored(String bytes, String scales) {
    return multiply(node("Cast", List.of(bytes), number("to", DataType.FLOAT_VALUE)), scales);
  }

  private String bytes(String name) {
    int rows = weights.floats(name + ".scales").limit();
    return constant(name, DataType.INT8, rows, weights.bytes(name).limit() / rows);
  }

  private String scales(String name) {
    return constant(name + ".scales", DataType.FLOAT, weights.floats(name + ".scales").limit(), 1);
  }

  private String vector(String name) {
    return constant(name, DataType.FLOAT, weights.floats(name).limit());
  }

  private String constant(String section, DataType type, long... shape) {
    String name = "weights/" + section;
    if (declared.add(name)) {
      graph.addInitializer(TensorProto.newBuilder().setName(name).setDataType(type.getNumber())
          .addAllDims(Arrays.stream(shape).boxed().toList()).setRawData(UnsafeByteOperations.unsafeWrap(weights.bytes(section))));
    }
    return name;
  }

  private String declareInput(String name, DataType type) {
    if (declared.add(name)) {
      graph.addInputBuilder().setName(name).getTypeBuilder().getTensorTypeBuilder().setElemType(type.getNumber());
    }
    return name;
  }

  private String node(String operator, List<String> inputs, AttributeProto... attributes) {
    String output = operator + graph.getNodeCount();
    graph.addNode(NodeProto.newBuilder().setOpType(operator).addAllInput(inputs).addOutput(output).addAllAttribute(List.of(attributes)));
    return output;
  }

  private static AttributeProto number(String name, long value) {
    return AttributeProto.newBuilder().setName(name).setType(AttributeProto.AttributeType.INT).setI(value).build();
  }

  private static AttributeProto numbers(String name, Long... values) {
    return AttributeProto.newBuilder().setName(name).setType(AttributeProto.AttributeType.INTS).addAllInts(List.of(values)).build();
  }
}
