package org.framesense.batch;

import static org.apache.spark.sql.functions.col;
import static org.apache.spark.sql.functions.from_json;
import static org.apache.spark.sql.functions.udf;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.api.java.UDF2;
import org.apache.spark.sql.types.DataTypes;
import org.apache.uima.UIMAException;
import org.framesense.Pipelines;
import org.framesense.format.writer.JsonLinesWriter;
import org.framesense.io.Text;
import org.framesense.store.Faults;
import org.framesense.store.InputException;
import org.framesense.store.Json;
import org.framesense.text.Document;
import org.framesense.uima.CasDocuments;
import org.jspecify.annotations.Nullable;

/** All five layers on Spark. Each executor loads the models once. */
public final class SparkAnnotation {
  private static final String SPAN = "`begin`: INT, `end`: INT";

  /** The fields of the format jsonl. */
  private static final String SCHEMA =
      """
      sentences ARRAY<STRUCT<sentence: INT, language: STRING, %1$s, text: STRING,
        tokens: ARRAY<STRUCT<%1$s, text: STRING, lemma: STRING, pos: STRING>>,
        senses: ARRAY<STRUCT<%1$s, synset: STRING, key: STRING, score: DOUBLE>>,
        links: ARRAY<STRUCT<%1$s, title: STRING, synset: STRING, score: DOUBLE>>,
        frames: ARRAY<STRUCT<%1$s, parts: ARRAY<STRUCT<%1$s>>, frame: STRING, lu: STRING, score: DOUBLE, induced: BOOLEAN,
          roles: ARRAY<STRUCT<%1$s, role: STRING, score: DOUBLE, head: STRING, synset: STRING, fit: DOUBLE>>>>>>,
      error STRING
      """
          .formatted(SPAN);

  private static final Workers WORKERS = new Workers();

  private SparkAnnotation() {}

  /**
   * Takes rows with the columns id and text, and adds the nested column sentences, or for a row
   * that fails, error.
   */
  public static Dataset<Row> annotate(Dataset<Row> documents) {
    // Marked as not deterministic, or Spark may run it once for each column that is taken from it.
    var json =
        udf((UDF2<String, String, String>) SparkAnnotation::json, DataTypes.StringType)
            .asNondeterministic()
            .apply(col("id").cast("string"), col("text"));
    return documents
        .withColumn("framesense", from_json(json, SCHEMA, Map.<String, String>of()))
        .withColumn("sentences", col("framesense.sentences"))
        .withColumn("error", col("framesense.error"))
        .drop("framesense");
  }

  private static String json(@Nullable String id, @Nullable String text) {
    String name = String.valueOf(id);
    try {
      if (text == null) {
        throw new InputException(name, "the row has no text");
      }
      return WORKERS.run(
          Text.of(name, name, new Document(name, text, List.of()), null),
          "",
          threads -> Pipelines.annotation(),
          cas -> "{\"sentences\":" + JsonLinesWriter.array(CasDocuments.readAll(cas)) + "}");
    } catch (UIMAException | IOException | RuntimeException e) {
      return Json.write(Map.of("error", Faults.describe(name, e)));
    }
  }

  /**
   * The job for spark-submit. Takes the input (Parquet, or JSON lines or CSV by its name) and a new
   * folder for Parquet.
   */
  public static void main(String[] args) {
    if (args.length != 2) {
      System.err.println(
          "usage: spark-submit --class "
              + SparkAnnotation.class.getName()
              + " framesense.jar INPUT OUTPUT");
      System.exit(2);
    }
    SparkSession spark = SparkSession.builder().appName("Framesense").getOrCreate();
    try {
      String format =
          args[0].matches("(?i).*\\.jsonl?(\\.gz)?")
              ? "json"
              : args[0].matches("(?i).*\\.csv(\\.gz)?") ? "csv" : "parquet";
      Dataset<Row> documents =
          spark
              .read()
              .format(format)
              .options(
                  format.equals("csv")
                      ? Map.of("header", "true", "multiLine", "true", "escape", "\"")
                      : Map.<String, String>of())
              .load(args[0]);
      // Text is small for the work that it makes, so Spark's own splits would leave executors idle.
      annotate(
              documents.repartition(
                  Integer.parseInt(spark.conf().get("spark.sql.shuffle.partitions"))))
          .write()
          .parquet(args[1]);
    } finally {
      spark.stop();
    }
  }
}
