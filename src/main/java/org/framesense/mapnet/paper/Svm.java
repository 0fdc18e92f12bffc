package org.framesense.mapnet.paper;

import java.util.List;
import java.util.stream.IntStream;
import libsvm.svm;
import libsvm.svm_model;
import libsvm.svm_node;
import libsvm.svm_parameter;
import libsvm.svm_problem;

/** A binary LibSVM classifier with the kernel (x y + 1) to a degree, over features scaled to 1. */
final class Svm {
  static {
    svm.svm_set_print_string_function(progress -> {});
  }

  private final double[] ranges;
  private final svm_model model;

  Svm(List<double[]> features, List<Boolean> accepted, int degree) {
    ranges =
        IntStream.range(0, features.get(0).length)
            .mapToDouble(i -> features.stream().mapToDouble(row -> row[i]).max().orElseThrow())
            .map(max -> max > 0 ? max : 1)
            .toArray();
    svm_problem problem = new svm_problem();
    problem.l = features.size();
    problem.x = features.stream().map(this::nodes).toArray(svm_node[][]::new);
    problem.y = accepted.stream().mapToDouble(label -> label ? 1 : -1).toArray();
    svm_parameter parameters = new svm_parameter();
    parameters.svm_type = svm_parameter.C_SVC;
    parameters.kernel_type = svm_parameter.POLY;
    parameters.degree = degree;
    parameters.gamma = 1;
    parameters.coef0 = 1;
    parameters.C = 1;
    parameters.eps = 0.01;
    parameters.shrinking = 1;
    parameters.cache_size = 400;
    model = svm.svm_train(problem, parameters);
  }

  private svm_node[] nodes(double[] row) {
    return IntStream.range(0, row.length)
        .filter(i -> row[i] != 0)
        .mapToObj(
            i -> {
              svm_node node = new svm_node();
              node.index = i + 1;
              node.value = row[i] / ranges[i];
              return node;
            })
        .toArray(svm_node[]::new);
  }

  /** Positive for a pair that is accepted. */
  double margin(double[] row) {
    double[] decision = {1};
    svm.svm_predict_values(model, nodes(row), decision);
    return decision[0] * model.label[0];
  }
}
