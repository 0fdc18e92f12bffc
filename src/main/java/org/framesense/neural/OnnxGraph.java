package org.framesense.neural;

import static org.framesense.neural.GraphBuilder.number;
import static org.framesense.neural.GraphBuilder.numbers;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.UnaryOperator;
import org.framesense.store.ModelFile;

/** The back end that turns a network and its stored weights into ONNX. */
final class OnnxGraph implements Ops<String> {
  /**
   * From this many weights on, a layer multiplies bytes. That shares a scale across the rows of a
   * call, so it suits only a network that is given one sentence at a time.
   */
  private static final int LEAST_QUANTISED = 5_000;

  private final ModelFile weights;
  private final boolean bySentence;
  private final GraphBuilder graph = new GraphBuilder();

  OnnxGraph(ModelFile weights, boolean bySentence) {
    this.bySentence = bySentence;
    this.weights = weights;
  }

  byte[] finish(String output) {
    return graph.finish(List.of(output));
  }

  @Override
  public String input(String name) {
    return graph.input(name, DataType.FLOAT);
  }

  @Override
  public String indices(String name) {
    return graph.input(name, DataType.INT64);
  }

  @Override
  public String standardise(String name, String x) {
    return multiply(graph.node("Sub", List.of(x, vector(name + ".mean"))), vector(name + ".gain"));
  }

  @Override
  public String dense(String name, String x, int outputs) {
    return !bySentence || weights.bytes(name).limit() < LEAST_QUANTISED
        ? graph.node(
            "Gemm",
            List.of(x, restored(bytes(name), scales(name)), vector(name + ".bias")),
            number("transB", 1))
        : graph.fused(
            "DynamicQuantizeMatMul",
            List.of(
                x,
                graph.node("Transpose", List.of(bytes(name))),
                graph.reshaped(scales(name), -1),
                "",
                vector(name + ".bias")));
  }

  @Override
  public String embed(String name, String indices, int rows, int width) {
    return restored(gather(bytes(name), indices), gather(scales(name), indices));
  }

  @Override
  public String gather(String x, String indices) {
    return graph.node("Gather", List.of(x, indices));
  }

  @Override
  public String add(String a, String b) {
    return graph.node("Add", List.of(a, b));
  }

  @Override
  public String multiply(String a, String b) {
    return graph.node("Mul", List.of(a, b));
  }

  @Override
  public String relu(String x) {
    return graph.node("Relu", List.of(x));
  }

  @Override
  public String exp(String x) {
    return graph.node("Exp", List.of(x));
  }

  @Override
  public String concat(List<String> parts) {
    return graph.node("Concat", parts, number("axis", 1));
  }

  @Override
  public String rowSums(String x) {
    return graph.node("ReduceSum", List.of(x), numbers("axes", 1L));
  }

  @Override
  public String biLstm(String name, String x, int hidden) {
    UnaryOperator<String> matrices =
        part -> swapped(graph.reshaped(bytes(name + part), 2, 4L * hidden, -1));
    UnaryOperator<String> scale = part -> graph.reshaped(scales(name + part), 2, -1);
    String zeros =
        graph.constant(
            name + ".zeros", DataType.INT8, ByteBuffer.allocate(8 * hidden), 2, 4L * hidden);
    String bias = graph.reshaped(vector(name + ".bias"), 2, -1);
    String states =
        graph.fused(
            "DynamicQuantizeLSTM",
            List.of(
                x,
                matrices.apply(".input"),
                matrices.apply(".state"),
                concat(List.of(bias, graph.node("Sub", List.of(bias, bias)))),
                "",
                "",
                "",
                "",
                scale.apply(".input"),
                zeros,
                scale.apply(".state"),
                zeros),
            number("hidden_size", hidden),
            GraphBuilder.text("direction", "bidirectional"));
    return graph.reshaped(
        graph.node("Transpose", List.of(states), numbers("perm", 0L, 2L, 1L, 3L)), -1, 2L * hidden);
  }

  @Override
  public String products(String a, String b) {
    return graph.node("MatMul", List.of(a, swapped(b)));
  }

  @Override
  public String dropout(String x, float rate) {
    return x;
  }

  private String swapped(String matrices) {
    return graph.node("Transpose", List.of(matrices), numbers("perm", 0L, 2L, 1L));
  }

  private String restored(String bytes, String scales) {
    return multiply(graph.node("Cast", List.of(bytes), number("to", DataType.FLOAT_VALUE)), scales);
  }

  private String bytes(String name) {
    int rows = weights.floats(name + ".scales").limit();
    return section(name, DataType.INT8, rows, weights.bytes(name).limit() / rows);
  }

  private String scales(String name) {
    return section(name + ".scales", DataType.FLOAT, weights.floats(name + ".scales").limit(), 1);
  }

  private String vector(String name) {
    return section(name, DataType.FLOAT, weights.floats(name).limit());
  }

  private String section(String name, DataType type, long... shape) {
    return graph.constant("weights/" + name, type, weights.bytes(name), shape);
  }
}
