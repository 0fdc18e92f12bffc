package org.framesense.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;

/** Digests of files, in hexadecimal. */
public final class Checksums {
  private Checksums() {}

  /** SHA-256; empty for anything but a regular file that can be read. */
  public static Optional<String> of(Path file) {
    try {
      return Files.isRegularFile(file)
          ? Optional.of(of(Files.newInputStream(file), "SHA-256", OutputStream.nullOutputStream()))
          : Optional.empty();
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  public static String of(String text) {
    return HexFormat.of().formatHex(digest("SHA-256").digest(text.getBytes(UTF_8)));
  }

  /** Copies the stream, closes it, and returns the digest of what passed. */
  public static String of(InputStream source, String algorithm, OutputStream copy)
      throws IOException {
    try (DigestInputStream in = new DigestInputStream(source, digest(algorithm))) {
      in.transferTo(copy);
      return HexFormat.of().formatHex(in.getMessageDigest().digest());
    }
  }

  private static MessageDigest digest(String algorithm) {
    try {
      return MessageDigest.getInstance(algorithm);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM has " + algorithm, e);
    }
  }
}
