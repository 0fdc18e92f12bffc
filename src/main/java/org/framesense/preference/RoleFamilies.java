package org.framesense.preference;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.framesense.framenet.FrameDefinition;
import org.framesense.framenet.FrameRelation;
import org.framesense.framenet.FrameRole;

/** The roles from which a role can learn: those that it inherits from, and those of its name. */
public final class RoleFamilies {
  private static final Set<String> BINDING =
      Set.of("Inheritance", "Perspective_on", "Using", "Causative_of", "Inchoative_of", "Subframe");
  private static final int MOST_ANCESTORS = 4;

  private final Map<FrameRole, FrameDefinition.Role> roles = new TreeMap<>();
  private final Map<FrameRole, List<FrameRole>> parents = new HashMap<>();

  public RoleFamilies(List<FrameDefinition> frames, List<FrameRelation> relations) {
    frames.forEach(
        frame ->
            frame
                .roles()
                .forEach(role -> roles.put(new FrameRole(frame.name(), role.name()), role)));
    relations.stream()
        .filter(relation -> BINDING.contains(relation.type()))
        .sorted(Comparator.comparing(relation -> !relation.type().equals("Inheritance")))
        .forEach(
            relation ->
                relation
                    .roles()
                    .forEach(
                        (child, parent) ->
                            parents
                                .computeIfAbsent(
                                    new FrameRole(relation.child(), child),
                                    unused -> new ArrayList<>())
                                .add(new FrameRole(relation.parent(), parent))));
  }

  /** All roles of all frames, in order. */
  public List<FrameRole> roles() {
    return List.copyOf(roles.keySet());
  }

  public boolean has(FrameRole role) {
    return roles.containsKey(role);
  }

  public FrameDefinition.Role definition(FrameRole role) {
    return requireNonNull(roles.get(role));
  }

  /** The role and those that it is bound to in the frames above its own, nearest first. */
  public List<FrameRole> lineage(FrameRole role) {
    List<FrameRole> lineage = new ArrayList<>(List.of(role));
    for (int i = 0; i < lineage.size(); i++) {
      parents.getOrDefault(lineage.get(i), List.of()).stream()
          .filter(parent -> !lineage.contains(parent))
          .distinct()
          .toList()
          .forEach(lineage::add);
    }
    return lineage.subList(0, Math.min(lineage.size(), MOST_ANCESTORS + 1));
  }

  /** Keys for what the role shares with others, from which its vector is summed. */
  public Stream<Object> parts(FrameRole role) {
    return Stream.concat(
        lineage(role).stream(),
        Stream.of(role.role(), "type " + definition(role).semanticType(), definition(role).core()));
  }
}
