package org.framesense.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toCollection;

import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.apache.commons.lang3.EnumUtils;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.uima.UIMAException;
import org.framesense.Layer;
import org.framesense.Pipelines;
import org.framesense.batch.Job;
import org.framesense.batch.Workers;
import org.framesense.format.Rows;
import org.framesense.format.corpus.Versions;
import org.framesense.format.writer.HtmlWriter;
import org.framesense.io.InputFormat;
import org.framesense.io.OutputFormat;
import org.framesense.io.Purpose;
import org.framesense.io.ReadOptions;
import org.framesense.io.Text;
import org.framesense.lookup.Lookup;
import org.framesense.lookup.SynsetNames;
import org.framesense.store.DataFolders;
import org.framesense.store.InputException;
import org.framesense.store.Json;
import org.framesense.text.Document;
import org.framesense.uima.CasDocuments;
import org.framesense.uima.RoleValidator;
import org.framesense.validation.ValidationMethod;
import org.framesense.wordnet.Similarity;

/** The endpoints that openapi.json describes. */
final class Api {
  private static final int MAX_BYTES = 2_000_000;
  private static final int MAX_CHARACTERS = 300_000;
  private static final int LONGEST_PARAMETER = 200;

  private final DataFolders data;
  private final Versions versions;
  private final Workers workers = new Workers();

  /** Loads the models, so that the first request is as quick as any. */
  Api(DataFolders data) throws UIMAException, IOException {
    this.data = data;
    versions = new Versions(null, data);
    workers.run(
        Text.of("", "", new Document("", "The server started.", List.of()), "en"),
        Set.of().toString(),
        threads -> Pipelines.annotation(),
        cas -> true);
  }

  static byte[] body(Context context) throws IOException {
    byte[] body = context.bodyInputStream().readNBytes(MAX_BYTES + 1);
    if (body.length > MAX_BYTES) {
      throw new HttpResponseException(
          413, "the request is larger than the limit of 2 MB; the command line takes larger files");
    }
    return body;
  }

  static void json(Context context, String json) {
    context.contentType("application/json; charset=utf-8").result(json.getBytes(UTF_8));
  }

  void annotate(Context context, byte[] body) throws UIMAException, IOException {
    Text text = read(context, body, Purpose.ANNOTATE);
    if (flag(context, "validate") && text.isParserOutput()) {
      validate(context, text);
      return;
    }
    Set<Layer> layers =
        Arrays.stream(StringUtils.split(parameter(context, "layers").orElse(""), ','))
            .map(name -> constant(Layer.class, "layers", name))
            .collect(toCollection(TreeSet::new));
    respond(
        context,
        text,
        layers.toString(),
        threads -> Pipelines.annotation(layers, layer -> Map.of(), threads));
  }

  void validate(Context context, byte[] body) throws UIMAException, IOException {
    validate(context, read(context, body, Purpose.VALIDATE));
  }

  private void validate(Context context, Text text) throws UIMAException, IOException {
    Map<String, Object> parameters =
        new TreeMap<>(
            Map.of(
                RoleValidator.PARAM_METHOD,
                choice(context, "method", ValidationMethod.class)
                    .orElse(ValidationMethod.LEARNED)
                    .name(),
                RoleValidator.PARAM_REPAIR,
                flag(context, "repair")));
    parameter(context, "threshold")
        .map(value -> NumberUtils.toFloat(value, -1))
        .ifPresent(
            threshold -> {
              if (!(threshold >= 0)) {
                throw new InputException("threshold", "must be a number, 0 or more");
              }
              parameters.put(RoleValidator.PARAM_THRESHOLD, threshold);
            });
    respond(
        context, text, parameters.toString(), threads -> Pipelines.validation(parameters, threads));
  }

  private Text read(Context context, byte[] body, Purpose purpose) {
    boolean original =
        choice(context, "to", OutputFormat.class).filter(OutputFormat::needsOriginals).isPresent();
    Text text =
        Text.of(
            parameter(context, "name").orElse("request"),
            body,
            5 * MAX_BYTES,
            new ReadOptions(
                purpose,
                choice(context, "from", InputFormat.class).orElse(null),
                UTF_8,
                parameter(context, "language").orElse(null),
                Rows.Fields.USUAL,
                null,
                versions,
                original));
    if (text.size() > MAX_CHARACTERS) {
      throw new HttpResponseException(
          413,
          "the text is longer than the limit of 300,000 characters; the command line takes longer ones");
    }
    return text;
  }

  private void respond(Context context, Text text, String key, Job.Pipeline pipeline)
      throws UIMAException, IOException {
    Optional<OutputFormat> format = choice(context, "to", OutputFormat.class);
    if (format.isEmpty()) {
      String faults =
          Json.write(text.faults().stream().limit(20).map(InputException::getMessage).toList());
      json(
          context,
          workers.run(
              text,
              key,
              pipeline,
              cas ->
                  "{"
                      + HtmlWriter.fields(CasDocuments.readAll(cas))
                      + ",\"faults\":"
                      + faults
                      + "}"));
      return;
    }
    StringWriter out = new StringWriter().append(format.get().header());
    context
        .contentType("text/plain; charset=utf-8")
        .header("Framesense-Faults", Integer.toString(text.faults().size()))
        .result(
            workers.<byte[]>run(
                text,
                key,
                pipeline,
                cas -> {
                  format.get().pieces(cas, "request").get(0).content().writeTo(out);
                  return out.toString().getBytes(UTF_8);
                }));
  }

  void lookup(Context context, byte[] unused) {
    Lookup.Kind kind = constant(Lookup.Kind.class, "kind", required(context, "kind"));
    String name = required(context, "name");
    try {
      json(
          context,
          Json.write(
              new Lookup(data, parameter(context, "language").orElse("en")).about(kind, name)));
    } catch (InputException e) {
      throw new HttpResponseException(404, String.valueOf(e.getMessage()));
    }
  }

  void frames(Context context, byte[] unused) {
    json(context, Json.write(Lookup.allFrames()));
  }

  void similarity(Context context, byte[] unused) {
    json(
        context,
        Json.write(
            Map.of(
                "score",
                SynsetNames.similarity(
                    choice(context, "measure", Similarity.class).orElse(Similarity.PATH),
                    SynsetNames.parse(required(context, "a")),
                    SynsetNames.parse(required(context, "b"))))));
  }

  private static Optional<String> parameter(Context context, String name) {
    String value = context.queryParam(name);
    if (StringUtils.length(value) > LONGEST_PARAMETER) {
      throw new InputException(name, "longer than " + LONGEST_PARAMETER + " characters");
    }
    return Optional.ofNullable(StringUtils.stripToNull(value));
  }

  private static String required(Context context, String name) {
    return parameter(context, name)
        .orElseThrow(() -> new InputException(name, "this parameter is missing"));
  }

  private static boolean flag(Context context, String name) {
    return parameter(context, name)
        .map(org.apache.commons.lang3.BooleanUtils::toBoolean)
        .orElse(false);
  }

  private static <E extends Enum<E>> Optional<E> choice(
      Context context, String name, Class<E> type) {
    return parameter(context, name).map(value -> constant(type, name, value));
  }

  private static <E extends Enum<E>> E constant(Class<E> type, String name, String value) {
    return Optional.ofNullable(EnumUtils.getEnumIgnoreCase(type, value.strip().replace('-', '_')))
        .orElseThrow(
            () ->
                new InputException(
                    name,
                    "must be one of "
                        + StringUtils.join(type.getEnumConstants(), ", ")
                            .toLowerCase(Locale.ROOT)));
  }
}
