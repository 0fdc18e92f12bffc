package org.framesense.cli;

import java.util.List;
import java.util.Locale;
import org.framesense.frame.FrameEvaluator;
import org.framesense.frame.FrameTagger;
import org.framesense.frame.FrameTrainer;
import org.framesense.link.LinkEvaluator;
import org.framesense.link.LinkTrainer;
import org.framesense.link.Linker;
import org.framesense.preference.PreferenceEvaluator;
import org.framesense.preference.PreferenceTrainer;
import org.framesense.preference.Preferences;
import org.framesense.sense.SenseEvaluator;
import org.framesense.sense.SenseTagger;
import org.framesense.sense.SenseTrainer;
import org.framesense.sense.TaggedText;
import org.framesense.store.Report;
import org.framesense.store.TrainedModel;
import org.framesense.store.Workbench;
import org.framesense.text.PosTagger;
import org.jspecify.annotations.Nullable;

/** The models, in the order in which they depend on each other. */
enum Task {
  TAGS, SENSES, LINKS, FRAMES, PREFERENCES, ROLES;

  TrainedModel train(Workbench bench) {
    return switch (this) {
      case TAGS -> TaggedText.train(bench);
      case SENSES -> SenseTrainer.train(bench);
      case LINKS -> LinkTrainer.train(bench);
      case FRAMES -> FrameTrainer.train(bench);
      case PREFERENCES -> PreferenceTrainer.train(bench);
case ROLES -> null;
    };
  }

  List<Report> evaluate(@Nullable String model, Workbench bench) {
    return switch (this) {
      case TAGS -> List.of(TaggedText.evaluate(PosTagger.load(model), bench));
      case SENSES -> List.of(SenseEvaluator.evaluate(SenseTagger.load(model), bench));
      case LINKS -> LinkEvaluator.evaluate(Linker.load(model), bench);
      case FRAMES -> List.of(FrameEvaluator.evaluate(FrameTagger.load(model), bench));
      case ROLES -> null;
case PREFERENCES -> PreferenceEvaluator.evaluate(Preferences.load(model), bench);
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
