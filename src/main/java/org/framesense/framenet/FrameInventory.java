package org.framesense.framenet;

import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.framesense.store.IntLists;
import org.framesense.store.ModelFile;
import org.framesense.store.ModelWriter;
import org.framesense.store.Models;
import org.framesense.store.Numbering;
import org.framesense.store.StringTable;
import org.framesense.text.FrameLabel;

/** The names of FrameNet 1.7's frames and roles, and what FrameNet 1.5 called them. */
public final class FrameInventory {
  /** The inventory is part of the role model, whose tables it numbers. */
  public static final String MODEL = "roles";

  private final StringTable frames;
  private final StringTable roles;
  private final IntBuffer core;
  private final IntLists rolesByFrame;
  private final IntLists excluded;
  private final IntLists required;
  private final StringTable renamed;

  public FrameInventory(ModelFile model) {
    frames = model.strings("frames");
    roles = model.strings("roles");
    core = model.ints("core");
    rolesByFrame = model.intLists("frameRoles");
    excluded = model.intLists("excluded");
    required = model.intLists("required");
    renamed = model.strings("renamed");
  }

  public static FrameInventory shipped() {
    return Models.load(MODEL, null, FrameInventory.class, FrameInventory::new);
  }

  /** Frames and roles are numbered in the order of their names. */
  public static void write(
      ModelWriter out, List<FrameDefinition> definitions, List<FrameDefinition> older) {
    NavigableMap<FrameRole, FrameDefinition.Role> roles = new TreeMap<>();
    definitions.forEach(
        frame ->
            frame
                .roles()
                .forEach(role -> roles.put(new FrameRole(frame.name(), role.name()), role)));
    Numbering<FrameRole> numbers = new Numbering<>();
    roles.keySet().forEach(numbers::of);
    BiFunction<String, Stream<String>, int[]> numbered =
        (frame, names) ->
            names
                .map(name -> new FrameRole(frame, name))
                .filter(roles::containsKey)
                .mapToInt(numbers::of)
                .toArray();
    List<FrameDefinition> sorted =
        definitions.stream()
            .sorted(Comparator.comparing(FrameDefinition::name, StringTable.ORDER))
            .toList();
    out.strings("frames", sorted.stream().map(FrameDefinition::name).toList());
    out.strings("roles", roles.keySet().stream().map(FrameRole::toString).toList());
    out.ints("core", roles.values().stream().mapToInt(role -> role.core() ? 1 : 0));
    out.intLists(
        "frameRoles",
        sorted.stream()
            .map(
                frame ->
                    numbered.apply(
                        frame.name(), frame.roles().stream().map(FrameDefinition.Role::name)))
            .toList());
    out.intLists(
        "excluded",
        roles.entrySet().stream()
            .map(role -> numbered.apply(role.getKey().frame(), role.getValue().excludes().stream()))
            .toList());
    out.intLists(
        "required",
        roles.entrySet().stream()
            .map(role -> numbered.apply(role.getKey().frame(), role.getValue().requires().stream()))
            .toList());
    out.strings("renamed", Renamings.between(older, definitions));
  }

  public StringTable frames() {
    return frames;
  }

  public List<FrameRole> allRoles() {
    return roles.stream().map(FrameRole::parse).toList();
  }

  /** The numbers of a frame's roles; none for an unknown frame. */
  public int[] rolesOf(String frame) {
    int index = frames.find(frame);
    return index < 0 ? new int[0] : rolesByFrame.get(index);
  }

  public FrameRole role(int number) {
    return FrameRole.parse(roles.get(number));
  }

  /** A role of the label's frame, under the names of 1.7. */
  public Optional<FrameRole> role(FrameLabel label, String role) {
    return frame(label)
        .flatMap(
            frame ->
                Stream.concat(
                        Stream.of(role),
                        renamed.endingsOf(label.frame() + "." + role + "\t").stream())
                    .map(name -> new FrameRole(frame, name))
                    .filter(known -> number(known) >= 0)
                    .findFirst());
  }

  /** The role's number, or -1. */
  public int number(FrameRole role) {
    return roles.find(role.toString());
  }

  public boolean isCore(int role) {
    return core.get(role) == 1;
  }

  public boolean excludeEachOther(int role, int other) {
    return ArrayUtils.contains(excluded.get(role), other)
        || ArrayUtils.contains(excluded.get(other), role);
  }

  public int[] requiredBy(int role) {
    return required.get(role);
  }

  /**
   * The label's frame in 1.7. A frame of 1.5 that was split up, or whose name is now another's, is
   * resolved by the label's unit and roles.
   */
  public Optional<String> frame(FrameLabel label) {
    boolean current = frames.find(label.frame()) >= 0;
    List<String> heirs = renamed.endingsOf(label.frame() + "\t");
    if (heirs.isEmpty()) {
      return current ? Optional.of(label.frame()) : Optional.empty();
    }
    List<String> ofUnit =
        label.induced()
            ? List.of()
            : renamed.endingsOf(
                label.frame() + " " + LexicalUnit.lemma(Objects.toString(label.unit(), "")) + "\t");
    boolean fits =
        current
            && label.roles().stream()
                .allMatch(role -> number(new FrameRole(label.frame(), role.role())) >= 0);
    return Optional.of(!ofUnit.isEmpty() ? ofUnit.get(0) : fits ? label.frame() : heirs.get(0));
  }

  /** A role's name in 1.5 if the label's own names show that it is of that release, else in 1.7. */
  public String nameFor(FrameLabel label, FrameRole role) {
    return renamed.endingsOf(label.frame() + ".").stream()
        .filter(pair -> pair.endsWith("\t" + role.role()))
        .filter(
            pair ->
                !label.frame().equals(role.frame())
                    || label.roles().stream()
                        .anyMatch(given -> pair.startsWith(given.role() + "\t")))
        .map(pair -> StringUtils.substringBefore(pair, '\t'))
        .findFirst()
        .orElse(role.role());
  }
}
