package org.framesense.io;

import org.framesense.store.InputException;

/** What inputs are read for, which decides the formats that will do. */
public enum Purpose {
  ANNOTATE,
  TAG,
  VALIDATE;

  void check(String name, InputFormat format) {
    String objection =
        switch (this) {
          case ANNOTATE ->
              format == InputFormat.NTUMC ? "a parallel corpus, which the tag command reads" : null;
          case TAG ->
              format.hasSenses()
                  ? null
                  : "not a corpus with senses, but " + format + "; annotate takes any text";
          case VALIDATE ->
              format.isParserOutput()
                  ? null
                  : "not a frame parser's output, but " + format + "; --from names its format";
        };
    if (objection != null && format != InputFormat.XMI) {
      throw new InputException(name, objection);
    }
  }
}
