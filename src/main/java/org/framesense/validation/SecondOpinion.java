package org.framesense.validation;

import static org.framesense.neural.Vectors.flag;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.framesense.frame.FrameTagger;
import org.framesense.framenet.FrameInventory;
import org.framesense.neural.Encoding;
import org.framesense.neural.Vectors;
import org.framesense.role.LabelEvidence;
import org.framesense.role.RoleLabeller;
import org.framesense.text.FrameLabel;
import org.framesense.text.Range;
import org.framesense.text.RoleLabel;
import org.framesense.text.Sentence;

/** What our own frame and role models make of a sentence that a parser has labelled. */
final class SecondOpinion {
  private final Sentence sentence;
  private final FrameInventory inventory;
  private final Map<FrameLabel, LabelEvidence> evidence;
  private final List<FrameLabel> ours;
  private final List<FrameTagger.Opinion> frames;

  SecondOpinion(Sentence sentence, Encoding encoding) {
    this.sentence = sentence;
    RoleLabeller labeller = RoleLabeller.load(null);
    inventory = labeller.scorer().inventory();
    evidence = labeller.scorer().evidence(sentence, encoding);
    ours = labeller.label(sentence, evidence).frames();
    frames =
        FrameTagger.load(null)
            .opinions(sentence, encoding, label -> inventory.frame(label).orElse(""));
  }

  /** The roles that we would give the frame with that index. */
  List<RoleLabel> roles(int frame) {
    return ours.get(frame).roles();
  }

  /** The role's number in the inventory, or -1. */
  int number(int frame, RoleLabel role) {
    return inventory
        .role(sentence.frames().get(frame), role.role())
        .map(inventory::number)
        .orElse(-1);
  }

  /** Empty for a label that cannot be judged. */
  Optional<float[]> features(int frame, RoleLabel role) {
    LabelEvidence known = evidence.get(sentence.frames().get(frame));
    int number = number(frame, role);
    Range range = sentence.range(role.span());
    if (known == null || number < 0 || range.size() == 0) {
      return Optional.empty();
    }
    FrameTagger.Opinion opinion = frames.get(frame);
    boolean agreed =
        roles(frame).stream()
            .anyMatch(
                own -> number(frame, own) == number && sentence.range(own.span()).equals(range));
    return Optional.of(
        Vectors.concat(
            known.ofNetwork(number, range),
            known.ofFit(number, range),
            new float[] {flag(agreed), (float) opinion.ofFrame(), (float) opinion.ofTarget()}));
  }

  /** Why a label may be wrong, in words. */
  String doubt(int frame, RoleLabel role) {
    return roles(frame).stream()
        .filter(
            own -> number(frame, own) == number(frame, role) || own.span().overlaps(role.span()))
        .min(Comparator.comparing(own -> !own.span().equals(role.span())))
        .filter(own -> number(frame, own) != number(frame, role) || !own.span().equals(role.span()))
        .map(own -> "the role model prefers " + describe(own))
        .orElse(
            frames.get(frame).ofFrame() < 0.5
                ? "the frame model prefers another frame"
                : "the role model finds little support for it");
  }

  String describe(RoleLabel role) {
    return role.role()
        + " \""
        + StringUtils.abbreviate(sentence.phrase(sentence.range(role.span())), 60)
        + "\"";
  }
}
