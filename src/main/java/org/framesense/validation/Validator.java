package org.framesense.validation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import org.framesense.framenet.FrameInventory;
import org.framesense.neural.Chooser;
import org.framesense.neural.Encoding;
import org.framesense.preference.Filler;
import org.framesense.preference.Preferences;
import org.framesense.store.ModelFile;
import org.framesense.store.Models;
import org.framesense.text.FrameLabel;
import org.framesense.text.RoleLabel;
import org.framesense.text.Sentence;
import org.framesense.text.Verdict;
import org.framesense.wordnet.Synset;
import org.jspecify.annotations.Nullable;

/** Gives each role label of a sentence with senses its verdict. */
public final class Validator {
  public static final String NAME = "validation";
  static final String CHOOSER = "labels";

  /** A repair replaces a label only when the role model is this sure of it. */
  private static final double LEAST_FOR_REPAIR = 0.5;

  /**
   * How to judge.
   *
   * @param threshold null for the method's own
   * @param preferences those that the paper's methods score against
   */
  public record Settings(
      ValidationMethod method,
      @Nullable Double threshold,
      boolean repair,
      Preferences preferences) {
    public static Settings of(ValidationMethod method) {
      return new Settings(method, null, false, Preferences.load(null));
    }
  }

  private final ModelFile model;
  private final Chooser chooser;

  Validator(ModelFile model) {
    this.model = model;
    chooser = new Chooser(CHOOSER, model);
  }

  /** The model at the location, or the shipped one. */
  public static Validator load(@Nullable String location) {
    return Models.load(NAME, location, Validator.class, Validator::new);
  }

  public double threshold(ValidationMethod method) {
    return model.floats(method.thresholdSection()).get(0);
  }

  public Sentence judge(Sentence sentence, Encoding encoding, Settings settings) {
    if (sentence.frames().stream().allMatch(frame -> frame.roles().isEmpty())) {
      return sentence;
    }
    double threshold =
        requireNonNullElseGet(settings.threshold(), () -> threshold(settings.method()));
    SecondOpinion opinion =
        settings.method() == ValidationMethod.LEARNED || settings.repair()
            ? new SecondOpinion(sentence, encoding)
            : null;
    List<FrameLabel> frames = new ArrayList<>();
    for (FrameLabel frame : sentence.frames()) {
      int index = frames.size();
      List<RoleLabel> judged =
          frame.roles().stream()
              .map(
                  role ->
                      role.with(
                          unknownName(frame, role)
                              .map(Verdict::unjudged)
                              .orElseGet(
                                  () ->
                                      opinion != null
                                              && settings.method() == ValidationMethod.LEARNED
                                          ? learned(opinion, index, role, threshold)
                                          : byFit(sentence, frame, role, settings, threshold))))
              .toList();
      frames.add(
          frame.withRoles(
              opinion != null && settings.repair() ? repaired(opinion, index, judged) : judged));
    }
    return sentence.withFrames(frames);
  }

  private static Optional<String> unknownName(FrameLabel frame, RoleLabel role) {
    FrameInventory inventory = FrameInventory.shipped();
    return inventory.frame(frame).isEmpty()
        ? Optional.of("FrameNet has no such frame")
        : inventory.role(frame, role.role()).isEmpty()
            ? Optional.of("the frame has no such role")
            : Optional.empty();
  }

  private Verdict learned(SecondOpinion opinion, int frame, RoleLabel role, double threshold) {
    return opinion
        .features(frame, role)
        .map(
            features ->
                verdict(
                    chooser.accept(List.of(features))[0],
                    threshold,
                    "probably right",
                    opinion.doubt(frame, role)))
        .orElse(Verdict.unjudged("the label or its target covers no word"));
  }

  private static Verdict byFit(
      Sentence sentence, FrameLabel frame, RoleLabel role, Settings settings, double threshold) {
    Filler typed = Filler.of(sentence, role.span());
    if (typed.head().overlaps(frame.span())) {
      return Verdict.unjudged("the filler is the target itself");
    }
    Synset filler = typed.synset();
    if (filler == null) {
      return Verdict.unjudged("the filler cannot be typed");
    }
    Double fit =
        settings
            .preferences()
            .fit(
                FrameInventory.shipped().role(frame, role.role()).orElseThrow(),
                filler,
                settings.method().measure());
    return fit == null
        ? Verdict.unjudged("the role has no preferences")
        : verdict(
            fit,
            threshold,
            filler.name() + " is like the role's usual fillers",
            filler.name() + " is unlike the role's usual fillers");
  }

  private static Verdict verdict(
      double score, double threshold, String ifAccepted, String ifRejected) {
    return score >= threshold
        ? new Verdict(Verdict.Outcome.ACCEPTED, score, ifAccepted, null)
        : new Verdict(Verdict.Outcome.REJECTED, score, ifRejected, null);
  }

  /**
   * A rejected label gives way to one of ours with its role or its words, if that clashes with none
   * that stays.
   */
  private static List<RoleLabel> repaired(
      SecondOpinion opinion, int frame, List<RoleLabel> judged) {
    BiPredicate<RoleLabel, RoleLabel> clash =
        (a, b) ->
            a.span().overlaps(b.span()) || opinion.number(frame, a) == opinion.number(frame, b);
    List<RoleLabel> staying =
        judged.stream()
            .flatMap(role -> Verdict.applied(role).stream())
            .collect(toCollection(ArrayList::new));
    List<RoleLabel> roles = new ArrayList<>();
    for (RoleLabel role : judged) {
      Optional<RoleLabel> repair =
          opinion.roles(frame).stream()
              .filter(
                  own ->
                      Verdict.applied(role).isEmpty()
                          && requireNonNull(own.score()) >= LEAST_FOR_REPAIR
                          && clash.test(own, role))
              .filter(
                  own ->
                      !own.span().equals(role.span())
                          || opinion.number(frame, own) != opinion.number(frame, role))
              .filter(own -> staying.stream().noneMatch(other -> clash.test(own, other)))
              .max(Comparator.comparing(own -> own.span().overlaps(role.span())))
              .map(
                  own ->
                      new RoleLabel(
                          own.span(),
                          opinion.number(frame, own) == opinion.number(frame, role)
                              ? role.role()
                              : own.role()));
      repair.ifPresent(staying::add);
      roles.add(
          repair
              .map(
                  own ->
                      role.with(
                          new Verdict(
                              Verdict.Outcome.REPAIRED,
                              requireNonNull(role.verdict()).score(),
                              "replaced by " + opinion.describe(own),
                              own)))
              .orElse(role));
    }
    return roles;
  }
}
