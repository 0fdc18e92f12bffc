package org.framesense.text;

import java.text.Normalizer;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.framesense.store.Memo;

/** Maps the many ways of writing a token to one, so that they all get the same labels. */
public final class Typography {
  private static final Map<String, String> TREEBANK =
      Map.of(
          "``", "\"", "''", "\"", "`", "'", "-LRB-", "(", "-RRB-", ")", "-LSB-", "[", "-RSB-", "]",
          "-LCB-", "{", "-RCB-", "}");
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Cc}&&[^\\s]]");

  private static final Memo<String, String> PLAIN = new Memo<>(Typography::convert);

  private Typography() {}

  /** Equal words mostly get one string, which a long document's memory depends on. */
  public static String plain(String token) {
    return PLAIN.of(token);
  }

  private static String convert(String token) {
    if (StringUtils.isAsciiPrintable(token)) {
      return TREEBANK.getOrDefault(token, token);
    }
    String composed =
        Normalizer.normalize(INVISIBLE.matcher(token).replaceAll(""), Normalizer.Form.NFKC);
    return StringUtils.replaceChars(composed, "‘’‚ʼ“”„«»‐–−", "''''\"\"\"\"\"---")
        .replace("—", "--");
  }
}
