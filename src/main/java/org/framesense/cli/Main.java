package org.framesense.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.framesense.batch.Summary;
import org.framesense.format.Cells;
import org.framesense.store.Faults;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** The entry point of the runnable jar. */
@Command(
    name = "framesense",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = Main.Version.class,
    description =
        "Annotates text with WordNet senses, Wikipedia links and FrameNet frames, offline.",
    footer = "%nExample: framesense annotate story.txt%nEach command's --help has its own.")
public final class Main {
  static final int FAILED = 1;

  private static final List<Class<?>> COMMANDS =
      List.of(
          AnnotateCommand.class,
          TagCommand.class,
          ValidateCommand.class,
          LookupCommand.class,
          SimilarityCommand.class,
          ExportCommand.class,
          TrainCommand.class,
          EvaluateCommand.class,
          DataCommand.class,
          ServeCommand.class,
          CompletionCommand.class);

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {version()};
    }
  }

  private Main() {}

  public static void main(String[] args) {
    System.exit(run(new FileOutputStream(FileDescriptor.out), System.err, args));
  }

  /** Runs a command as the program would, and returns its exit status. */
  public static int run(OutputStream out, OutputStream err, String... args) {
    PrintWriter results =
        new PrintWriter(new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16));
    PrintWriter messages = new PrintWriter(new OutputStreamWriter(err, UTF_8), true);
    // Setting up a command takes time, so when one is named, the others are left out.
    int status =
        withCommands(name -> args.length > 0 && name.equals(args[0]))
            .setOut(results)
            .setErr(messages)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .setParameterExceptionHandler(Main::wrongCall)
            .setExecutionExceptionHandler(
                (fault, command, unused) -> report(fault, command.getCommandSpec()))
            .execute(args);
    if (results.checkError()) {
      messages.println("framesense: standard output: closed, or the disk is full");
      return FAILED;
    }
    return status;
  }

  /** The program with the command whose name passes the test, or if none does, with all. */
  static CommandLine withCommands(Predicate<String> named) {
    CommandLine program = new CommandLine(new Main());
    COMMANDS.stream()
        .filter(
            type ->
                named.test(type.getSimpleName().replace("Command", "").toLowerCase(Locale.ROOT)))
        .findFirst()
        .map(List::<Class<?>>of)
        .orElse(COMMANDS)
        .forEach(program::addSubcommand);
    return program;
  }

  private static int wrongCall(ParameterException fault, String[] args) {
    CommandLine command = fault.getCommandLine();
    command.getErr().println("framesense: " + Cells.printable(String.valueOf(fault.getMessage())));
    if (args.length == 0) {
      command.usage(command.getErr());
    } else if (!CommandLine.UnmatchedArgumentException.printSuggestions(fault, command.getErr())) {
      command.getErr().println("See: " + command.getCommandSpec().qualifiedName() + " --help");
    }
    return CommandLine.ExitCode.USAGE;
  }

  static String version() {
    return "Framesense " + Main.class.getPackage().getImplementationVersion();
  }

  private static int report(Throwable fault, CommandSpec command) {
    complain(command, Faults.describe(command.name(), fault));
    return FAILED;
  }

  static void complain(CommandSpec command, String message) {
    command.commandLine().getErr().println("framesense: " + Cells.printable(message));
  }

  static int status(Summary summary) {
    return summary.isClean() ? 0 : FAILED;
  }
}
