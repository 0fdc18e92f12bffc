package org.framesense.cli;

import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar with the time left, shown only on a terminal. */
final class Meter implements AutoCloseable {
  private final @Nullable ProgressBar bar;

  /**
   * It would garble results that go to the terminal too, so the caller says whether it is wanted.
   */
  @SuppressWarnings("SystemConsoleNull")
  Meter(String task, boolean wanted) {
    bar =
        wanted && System.console() != null
            ? new ProgressBarBuilder()
                .setTaskName(task)
                .setStyle(ProgressBarStyle.ASCII)
                .setUnit(" KB", 1024)
                .setUpdateIntervalMillis(250)
                .clearDisplayOnFinish()
                .build()
            : null;
  }

  void show(long done, long total) {
    if (bar != null) {
      bar.maxHint(total).stepTo(done);
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
  }
}
