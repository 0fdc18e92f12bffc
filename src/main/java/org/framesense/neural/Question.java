package org.framesense.neural;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * A mention and the answers among which a {@link Ranker} chooses.
 *
 * @param mention what the encoder says about the words in their context
 */
@SuppressWarnings("ArrayRecordComponent")
public record Question(float[] mention, List<Answer> answers) {
  /**
   * A possible answer.
   *
   * @param row its row in the ranker's table of vectors
   * @param features what is known of it apart from the context, such as counts
   */
  @SuppressWarnings("ArrayRecordComponent")
  public record Answer(int row, float[] features) {}

  static Feed feed(List<Question> questions, IntUnaryOperator row) {
    List<Answer> answers =
        questions.stream().flatMap(question -> question.answers().stream()).toList();
    return new Feed()
        .matrix("mentions", questions.stream().map(Question::mention).toList())
        .matrix("features", answers.stream().map(Answer::features).toList())
        .indices("rows", answers.stream().mapToInt(Answer::row).map(row))
        .indices(
            "owners",
            IntStream.range(0, questions.size())
                .flatMap(i -> questions.get(i).answers().stream().mapToInt(unused -> i)));
  }

  /**
   * For each question, the probabilities of its answers, from the scores of all answers in order.
   */
  static List<float[]> probabilities(List<Question> questions, float[] scores) {
    return Vectors.softmaxes(
        scores, questions.stream().mapToInt(question -> question.answers().size()));
  }
}
