package org.framesense.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import org.framesense.format.Cells;
import org.framesense.store.InputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** The entry point of the runnable jar. */
@Command(name = "framesense", mixinStandardHelpOptions = true, scope = CommandLine.ScopeType.INHERIT, versionProvider = Main.Version.class,
    description = "Annotates text with WordNet senses, Wikipedia links and FrameNet frames, offline.",
    subcommands = {AnnotateCommand.class, TrainCommand.class, EvaluateCommand.class})
public final class Main {
  static final int FAILED = 1;

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Framesense " + Main.class.getPackage().getImplementationVersion()};
    }
  }

  private Main() {}

  public static void main(String[] args) {
    System.exit(run(new FileOutputStream(FileDescriptor.out), System.err, args));
  }

  /** Runs a command as the program would, and returns its exit status. */
  public static int run(OutputStream out, OutputStream err, String... args) {
    PrintWriter results = new PrintWriter(new BufferedWriter(new OutputStreamWriter(out, UTF_8), 1 << 16));
    PrintWriter messages = new PrintWriter(new OutputStreamWriter(err, UTF_8), true);
    int status = new CommandLine(new Main()).setOut(results).setErr(messages).setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false)
        .setParameterExceptionHandler(Main::wrongCall).setExecutionExceptionHandler((fault, command, unused) -> report(fault, command.getCommandSpec())).execute(args);
    if (results.checkError()) {
      messages.println("framesense: standard output: closed, or the disk is full");
      return FAILED;
    }
    return status;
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

  /** Prints a fault as one line, without UIMA's wrappers, and returns the exit status for it. */
  static int report(Throwable fault, CommandSpec command) {
    Throwable input = org.apache.commons.lang3.exception.ExceptionUtils.throwableOfType(fault, InputException.class);
    String message = input != null ? input.getMessage() : "unexpected fault: " + org.apache.commons.lang3.exception.ExceptionUtils.getRootCauseMessage(fault);
    command.commandLine().getErr().println("framesense: " + Cells.printable(String.valueOf(message)));
    if (input == null && System.getenv("FRAMESENSE_DEBUG") != null) {
      fault.printStackTrace(command.commandLine().getErr());
    }
    return FAILED;
  }
}
