package org.framesense.benchmark;

import edu.stanford.nlp.pipeline.StanfordCoreNLP;
import java.util.Properties;

/** What a parser of SEMAFOR's kind must do first, in CoreNLP. */
public final class Syntax {
  private final StanfordCoreNLP pipeline;

  Syntax() {
    Properties properties = new Properties();
    properties.setProperty("annotators", "tokenize,pos,lemma,depparse");
    pipeline = new StanfordCoreNLP(properties);
  }

  void parse(String text) {
    pipeline.process(text);
  }

  /** Parses its argument, if it has one; without, it is the bare JVM's start. */
  public static void main(String[] args) {
    if (args.length > 0) {
      new Syntax().parse(args[0]);
    }
  }
}
