package org.framesense.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.framesense.Cli;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("browser")
class PageIT {
  private static final String OVERLAPS =
      """
      [...document.querySelectorAll('.word, .role, .target')].map(one => one.getBoundingClientRect()).filter((a, i, all) =>
        a.right > innerWidth || all.some((b, j) => i < j && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)).length""";

  @Test
  void theServedPageAnnotatesValidatesAndBrowses() throws Exception {
    try (Server server = ServerTest.start(2, 10);
        Browser browser = new Browser()) {
      browser.open("http://127.0.0.1:" + server.port());
      browser.type("//textarea", "The farmer sold a horse. <img src=x>");
      browser.click("//button[.='Annotate']");
      browser.click("//span[.='Seller']");
      assertThat(
              browser.ask(
                  "//dialog[@open]//tr[td][1]",
                  "it.textContent + it.querySelector('.meter i').offsetWidth"))
          .matches("person#n#1.*[1-9]\\d+");
      browser.click("//dialog//a[.='00007846-n']");
      assertThat(browser.ask("//dialog//h2[contains(., '00007846-n')]", "it.textContent"))
          .contains("a human being");
      browser.click("//button[.='Close']");
      assertThat(browser.ask("//body", "document.images.length")).isEqualTo("0");
      browser.type(
          "//input[@type='file']", Path.of("corpora/semafor.jsonl").toAbsolutePath().toString());
      assertThat(
              browser.ask(
                  "//span[contains(@class, 'role') and contains(@class, 'rejected')]",
                  "getComputedStyle(it).textDecorationLine"))
          .isEqualTo("line-through");
      assertThat(browser.ask("//ul[@class='reasons']/li", "it.textContent"))
          .contains("the role model");
      assertThat(
              browser.ask(
                  "//body",
                  "performance.getEntriesByType('resource').every(one => one.name.startsWith(location.origin))"))
          .isEqualTo("true");
    }
  }

  @Test
  void aWrittenPageStandsAlone(@TempDir Path folder) throws Exception {
    try (Browser browser = new Browser()) {
      browser.open(
          Files.writeString(
                  folder.resolve("news.html"),
                  Cli.run("annotate", "corpora/news.txt", "corpora/story.txt", "--to", "html")
                      .output())
              .toUri());
      assertThat(browser.ask("//span[.='steel']", OVERLAPS)).isEqualTo("0");
      assertThat(browser.ask("//span[.='steel']", "(it.focus(), tip.hidden + tip.textContent)"))
          .contains("false", "an alloy of iron", "Wikipedia: Steel");
      browser.click("//option[.='Commerce_sell']");
      assertThat(
              browser.ask(
                  "//body",
                  "[...it.querySelectorAll('.row:not([hidden]) .target')].map(one => one.textContent)"))
          .isEqualTo("Commerce_sell");
      browser.click("//input[@name='roles']");
      assertThat(browser.ask("//body", "it.querySelectorAll('.row:not([hidden]) .role').length"))
          .isEqualTo("0");
      browser.open(
          Files.writeString(
                  folder.resolve("parallel.html"),
                  Cli.run("tag", "corpora/parallel", "--to", "html").output())
              .toUri());
      assertThat(
              browser.ask(
                  "//span[text()='sold']",
                  "(it.focus(), [...document.querySelectorAll('.lit')].map(one => one.firstChild.data))"))
          .isEqualTo("sold,vendette");
    }
  }
}
