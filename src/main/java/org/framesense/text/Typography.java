package org.framesense.text;

import java.text.Normalizer;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Maps the many ways of writing a token to one, so that they all get the same labels. */
public final class Typography {
  private static final Map<String, String> TREEBANK =
      Map.of(
          "``", "\"", "''", "\"", "`", "'", "-LRB-", "(", "-RRB-", ")", "-LSB-", "[", "-RSB-", "]",
          "-LCB-", "{", "-RCB-", "}");
  private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\\p{Cc}&&[^\\s]]");

  private Typography() {}

  public static String plain(String token) {
    if (StringUtils.isAsciiPrintable(token)) {
      return TREEBANK.getOrDefault(token, token);
    }
    String composed =
        Normalizer.normalize(INVISIBLE.matcher(token).replaceAll(""), Normalizer.Form.NFKC);
    return StringUtils.replaceChars(composed, "‘’‚ʼ“”„«»‐–−", "''''\"\"\"\"\"---")
        .replace("—", "--");
  }
}
