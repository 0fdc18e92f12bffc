package org.framesense.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.apache.uima.UIMAException;
import org.framesense.web.Server;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The viewer and the JSON API. */
@Command(
    name = "serve",
    description = "Keep the models loaded behind a page and a JSON API.",
    sortOptions = false,
    footer = "%nExample: framesense serve --port 8080")
final class ServeCommand implements Callable<Integer> {
  @Spec CommandSpec command;

  @Option(names = "--port", paramLabel = "N", description = "Default: 8080; 0 takes any free one.")
  int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description =
          "Listen here. Default: 127.0.0.1. There is no login, so anyone who can reach it can use it.")
  String host = "127.0.0.1";

  @Option(
      names = "--allow-host",
      paramLabel = "NAME",
      description = "Also answer requests that use this name.")
  List<String> names = new ArrayList<>();

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Default: one for each core, up to 8.")
  int threads = Math.min(8, Runtime.getRuntime().availableProcessors());

  @Option(
      names = "--queue",
      paramLabel = "N",
      description = "How many requests may wait. Default: 100.")
  int queue = 100;

  @Mixin DataOption data;

  @Override
  public Integer call() throws UIMAException, IOException, InterruptedException {
    if (threads < 1 || queue < 0 || threads + queue > 200) {
      throw new ParameterException(
          command.commandLine(),
          "--threads must be 1 or more, --queue 0 or more, and their sum at most 200");
    }
    try (Server server =
        new Server(new Server.Settings(host, port, names, threads, queue, data.folders()))) {
      command
          .commandLine()
          .getErr()
          .println(
              "listening on http://"
                  + (host.contains(":") ? "[" + host + "]" : host)
                  + ":"
                  + server.port()
                  + "/");
      new CountDownLatch(1).await();
    }
    return 0;
  }
}
