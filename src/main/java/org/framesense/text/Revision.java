package org.framesense.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a writer is to change in the file that some documents were read from. */
public final class Revision {
  /** For the first reading. */
  public static final Revision NONE = new Revision(List.of(), false);

  /**
   * What becomes of a role label.
   *
   * @param label what stands in its place; null when it goes
   * @param mark the verdict to write beside it, if any
   */
  public record Change(@Nullable RoleLabel label, @Nullable String mark) {}

  private record RoleKey(List<Span> target, String frame, Span span, String role) {}

  private record WordKey(String language, Span span) {}

  private final Map<RoleKey, Change> changes = new HashMap<>();
  private final Map<WordKey, String> frames = new HashMap<>();

  /** With {@code mark}, rejected labels stay and say that they are. */
  public Revision(List<Document> documents, boolean mark) {
    for (Document document : documents) {
      document
          .frames()
          .forEach(
              frame -> {
                frames.put(new WordKey(document.language(), frame.span()), frame.frame());
                frame.roles().forEach(role -> add(frame, role, mark));
              });
    }
  }

  private void add(FrameLabel frame, RoleLabel role, boolean mark) {
    Verdict verdict = role.verdict();
    if (verdict != null
        && (verdict.outcome() == Verdict.Outcome.REJECTED
            || verdict.outcome() == Verdict.Outcome.REPAIRED)) {
      changes.put(
          key(frame, role),
          new Change(
              Verdict.applied(role).orElse(mark ? role : null),
              mark ? verdict.outcome().toString() : null));
    }
  }

  private static RoleKey key(FrameLabel frame, RoleLabel role) {
    return new RoleKey(frame.parts(), frame.frame(), role.span(), role.role());
  }

  /** Empty for a label that stays as it is. */
  public Optional<Change> of(FrameLabel frame, RoleLabel role) {
    return Optional.ofNullable(changes.get(key(frame, role)));
  }

  /** The frame that these words were given. */
  public Optional<String> frameAt(String language, Span span) {
    return Optional.ofNullable(frames.get(new WordKey(language, span)));
  }
}
