package org.framesense.framenet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.framesense.store.XmlCursor;

/** Reads the files that define frames and the relations between them. */
final class FrameFiles {
  private static final Pattern MARKUP =
      Pattern.compile("(?s)<ex>.*?</ex>|<[^>]*>|^\\s*(?:COD|FN)\\s*[:;]");

  private FrameFiles() {}

  static FrameDefinition frame(XmlCursor xml) {
    if (!xml.next() || !xml.is("frame")) {
      throw xml.fault("not a FrameNet frame file");
    }
    int id = xml.number("ID");
    String name = xml.attribute("name");
    String definition = "";
    List<FrameDefinition.Role> roles = new ArrayList<>();
    List<LexicalUnit> units = new ArrayList<>();
    while (xml.next()) {
      switch (xml.name()) {
        case "definition" -> definition = plain(xml.text());
        case "FE" -> roles.add(role(xml));
        case "lexUnit" -> units.add(unit(xml, name));
        default -> {}
      }
    }
    return new FrameDefinition(id, name, definition, List.copyOf(roles), List.copyOf(units));
  }

  private static FrameDefinition.Role role(XmlCursor xml) {
    int id = xml.number("ID");
    String name = xml.attribute("name");
    boolean core = xml.attribute("coreType").startsWith("Core");
    String type = "";
    List<String> excludes = new ArrayList<>();
    List<String> requires = new ArrayList<>();
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      switch (xml.name()) {
        case "semType" -> type = xml.attribute("name");
        case "excludesFE" -> excludes.add(xml.attribute("name"));
        case "requiresFE" -> requires.add(xml.attribute("name"));
        default -> {}
      }
    }
    return new FrameDefinition.Role(
        id, name, core, type, List.copyOf(excludes), List.copyOf(requires));
  }

  private static LexicalUnit unit(XmlCursor xml, String frame) {
    int id = xml.number("ID");
    String name = xml.attribute("name");
    String definition = "";
    for (int depth = xml.depth(); xml.nextWithin(depth); ) {
      if (xml.is("definition")) {
        definition = plain(xml.text());
      }
    }
    return new LexicalUnit(id, frame, name, definition);
  }

  static List<FrameRelation> relations(XmlCursor xml) {
    List<FrameRelation> relations = new ArrayList<>();
    String type = "";
    while (xml.next()) {
      if (xml.is("frameRelationType")) {
        type = xml.attribute("name");
      } else if (xml.is("frameRelation")) {
        String parent = xml.attribute("superFrameName");
        String child = xml.attribute("subFrameName");
        Map<String, String> roles = new TreeMap<>();
        for (int depth = xml.depth(); xml.nextWithin(depth); ) {
          roles.put(xml.attribute("subFEName"), xml.attribute("superFEName"));
        }
        relations.add(new FrameRelation(type, parent, child, Collections.unmodifiableMap(roles)));
      }
    }
    return relations;
  }

  private static String plain(String definition) {
    return StringUtils.normalizeSpace(MARKUP.matcher(definition).replaceAll(" ").replace('_', ' '));
  }
}
