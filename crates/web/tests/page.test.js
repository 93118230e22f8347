// The page's four jobs, each held to what the command prints.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { assertSameWords, command, PAGE, pick, shown, visit } from "./visit.js";

const INPUT = command(["generate", "--seed", "7"]);
const ANSWERS = command(["solve"], INPUT);
const MARKUP = '<img src=x onerror="alert(1)"> &lt;';

const folder = mkdtempSync(join(tmpdir(), "slam-web-"));
const FILE = join(folder, "input.txt");
writeFileSync(FILE, INPUT);
after(() => rmSync(folder, { recursive: true }));

/** @param {string} text */
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

test("the page is at most 600 kB", () => assert.ok(statSync(PAGE).size <= 600_000));

visit("a file gives the command's answers, however it is saved", async (page) => {
  const crlf = INPUT.replaceAll("\n", "\r\n");
  for (const bytes of [Buffer.from(crlf), utf16(crlf), utf16(INPUT).swap16()]) {
    await pick(page, "input", bytes);
    assert.equal(await shown(page, "reading"), "Read 100 techniques.");
    await page.click("#solve");
    assertSameWords(await shown(page, "answers"), ANSWERS);
  }
});

visit("a dropped file is read, and its numbers stay exact", async (page) => {
  const text = "cut 9007199254740993\ndeal with increment 18446744073709551615";
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "day22.txt"));
    return transfer;
  }, text);
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  assert.equal(await shown(page, "reading"), "Read 2 techniques.");
  await page.click("#solve");
  assertSameWords(await shown(page, "answers"), command(["solve"], text));
});

visit("the sample is labelled, and the keyboard reaches a verdict", async (page) => {
  /** @param {string[]} keys */
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.focus("#input");
  await press("Tab", "Tab", "Enter");
  assert.match(await shown(page, "reading"), /generated sample/);
  assertSameWords(await page.inputValue("#input"), command(["generate", "--seed", "2019"]));
  await press("Tab", "ArrowLeft", "Tab", ..."3475", "Enter");
  assert.match(await shown(page, "verdict"), /^Right: .* part 1\.\s+This is the generated sample/);
});

visit("a bad line gets the command's message, and markup stays text", async (page) => {
  for (const text of [`cut 3\n${MARKUP}`, "cut 3\r\n\r\ndeal with increment seven"]) {
    await pick(page, "input", Buffer.from(text));
    assertSameWords(await shown(page, "reading"), command(["solve"], text).replace("e", "E"));
  }
});

visit("check gives the command's verdict", async (page) => {
  await page.fill("#input", INPUT);
  const right = BigInt(command(["solve", "--part", "2"], INPUT));
  const swapped = command(["position", "2019", "--part", "2"], INPUT).trim();
  for (const answer of [`${right}n`, `${right + 119315717514047n * 10n ** 30n}`, swapped, "NaN"]) {
    await page.fill("#answer", answer);
    await page.click("#check button");
    const expected = command(["check", "--part", "2", answer], INPUT);
    assertSameWords(await shown(page, "verdict"), expected.replace(/YOUR-PROGRAM.*/, ""));
  }
  await page.fill("#input", "cut 1");
  assert.equal(await page.innerText("#verdict"), "");
});

visit("compare gives the command's report, and markup stays text", async (page) => {
  await page.fill("#input", INPUT);
  const misread = INPUT.split("\n").with(40, "cut 1").join("\n");
  const log = command(["trace", "--cards", "119315717514047"], misread)
    .replace(/^.*?(\d+ +\d+) +\d+$/gm, `$1 ${MARKUP.replace("1", "")}`)
    .replaceAll("\n", "\r\n");
  await pick(page, "log", utf16(log));
  await page.waitForFunction(() => document.querySelector("#log:placeholder-shown") === null);
  await page.click("#compare button");
  const report = await shown(page, "comparison");
  assert.match(report, /First difference: line 41\n[\s\S]*<img src/);
  assertSameWords(report, command(["compare", "--part", "2", "-", FILE], log));
});

visit("hints come one at a time, and only the last has the answer", async (page) => {
  await page.fill("#input", INPUT);
  for (const [part, total] of Object.entries({ 1: 3, 2: 5 })) {
    const answer = new RegExp(`\\b${command(["solve", "--part", part], INPUT).trim()}\\b`);
    await page.check(`#part-${part}`);
    for (let step = 1; step <= total; step++) {
      assert.doesNotMatch(await page.innerText("body"), answer);
      await page.click(step === 1 ? "#first-hint" : "[data-hint]");
      await page.waitForSelector(`h3:focus:has-text("Step ${step} of")`);
    }
    assertSameWords(await shown(page, "hints"), command(["explain", "--part", part], INPUT));
    assert.ok(await page.locator("#hints table th").count());
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  }
});

visit("the small deck is shuffled, repeated and undone", async (page) => {
  const techniques = "deal with increment 5\ncut -2";
  await page.fill("#cards", "32");
  await page.fill("#times", "2");
  await page.fill("#techniques", techniques);
  await shown(page, "scenes");
  await page.click("[data-card='7']");
  await shown(page, "scenes");
  for (const [index, times] of ["1", "2", "0"].entries()) {
    const figure = page.locator("figure").nth(index);
    const deck = await figure.locator("ol").last().locator("li").allInnerTexts();
    assert.equal(
      `${deck.join(" ")}\n`,
      command(["deck", "--cards=32", "--times", times], techniques),
    );
    assert.deepEqual(new Set(await figure.locator("li.lit").allInnerTexts()), new Set(["7"]));
  }
  const maps = await page.locator("figure").nth(1).locator(".braid code").allInnerTexts();
  assert.deepEqual(maps, ["1*x + 0", "5*x + 2", "25*x + 12"]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);

  for (const [cards, message] of Object.entries({ 10: /line 1/, 33: /32 cards/, "-1": /whole/ })) {
    await page.fill("#cards", cards);
    assert.match(await shown(page, "scenes"), message);
  }
});

visit("too much text is refused, in a file or from the clipboard", async (page) => {
  for (const text of ["7".repeat(1024 * 1024 + 1), "cut 1\n".repeat(20_001)]) {
    await page.fill("#input", "cut 1");
    await pick(page, "input", Buffer.from(text));
    assert.match(await shown(page, "reading"), /up to 1 MiB and 20,000 lines/);
  }
  const pasted = await page.locator("#log").evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "1 ".repeat(1024 * 1024));
    return box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  assert.equal(pasted, false);
  assert.match(await shown(page, "comparison"), /up to 1 MiB/);
});

visit("a crash in the tutor shows a message, and the page goes on", async (page) => {
  await page.fill("#input", INPUT);
  await shown(page, "reading");
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (/** @type {object} */ job) {
      Worker.prototype.postMessage = postMessage;
      this.postMessage({ ...job, wasm: new ArrayBuffer(8) });
    };
  });
  await page.click("#solve");
  assert.match(await shown(page, "answers"), /could not finish/);
  await page.click("#solve");
  assertSameWords(await shown(page, "answers"), ANSWERS);
});
