// The lessons, held to what `learn` prints.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  assertInView,
  assertNothingIsCut,
  assertSameWords,
  command,
  go,
  idle,
  learner,
  shown,
  visit,
} from "./visit.js";

const JSON_CASES = command(["learn", "--json"]);
/** @type {{lesson: string, input: string, cards: number, times: number, target: number}[]} */
const CASES = JSON.parse(JSON_CASES);
const NAMES = [...new Set(CASES.map((it) => it.lesson))];

visit("the first screen asks where the visitor is stuck", "", async (page) => {
  await shown(page, "choices");
  assert.deepEqual(await page.locator("h2:visible").allInnerTexts(), ["Where are you stuck?"]);
  assert.equal(await page.locator("textarea:visible, input:visible").count(), 0);
  const links = await page
    .locator("#choices a")
    .evaluateAll((all) => all.map((it) => it.getAttribute("href")));
  assert.deepEqual(
    links,
    NAMES.map((name) => `#${name}`),
  );
  await page.click("text=I have a wrong answer");
  await page.waitForSelector("h2:focus:has-text('Check an answer')");
  await go(page, "nothing");
  assert.match(await page.innerText("main"), /No such lesson/);
});

visit("every lesson has the command's cases and hints, and fits a phone", "start", async (page) => {
  const pictures = [];
  for (const name of NAMES) {
    await go(page, name);
    const inputs = CASES.filter((it) => it.lesson === name).map((it) => it.input);
    assert.deepEqual(await page.locator(".case pre").allTextContents(), inputs);
    assert.equal(await page.locator(".case[open]").count(), 1);
    for (let number = 1; await page.isVisible(`[data-hint='${number}']`); number++) {
      await page.click(`[data-hint='${number}']`);
      await page.waitForSelector(`h3:focus:has-text("Hint ${number} of")`);
      const words = await page.locator("aside > p:not(:has(a)), aside > .wide").allTextContents();
      const expected = command(["learn", name, "--hint", String(number)]);
      assertSameWords(words.join(""), expected.replace(/^(No|\d) hints? remain[\s\S]*/m, ""));
      pictures.push(...(await page.locator("aside figure h3").allInnerTexts()));
      await assertNothingIsCut(page);
    }
    assert.ok(await page.isVisible("aside a[href='#worked']"));
    assert.doesNotMatch(await page.innerText("main"), /\bextra\b/);
  }
  assert.deepEqual(
    [...new Set(pictures)],
    [
      "One card, followed",
      "One card, traced back",
      "Equal steps",
      "Two shuffles",
      "The same in one step",
    ],
  );
});

visit(
  "a result gets a tick or a diagnosis, by keyboard, and is kept",
  "techniques",
  async (page) => {
    await page.fill("#result-techniques-0", "7987");
    await page.keyboard.press("Enter");
    await page.waitForSelector(".passed");
    for (const key of ["Tab", "Tab", "Enter", "Tab", "Tab", "Tab", "Tab", ..."2022", "Enter"]) {
      await page.keyboard.press(key);
    }
    await page.waitForSelector(".case[open] dt:text('cut-direction')");
    await page.click("#hint [data-hint]");
    await page.waitForSelector("aside");
    await idle(page);
    const before = await page.innerText("main");
    await page.reload();
    await page.waitForSelector("aside");
    await idle(page);
    assert.equal(await page.innerText("main"), before);
    assert.equal(await page.inputValue(".case[open] textarea"), "2022");
    assert.equal(await page.locator(".passed").count(), 1);
  },
);

visit("a case can be copied, and all can be saved", "full-size", async (page) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const expected = {
    input: command(["generate", "--seed", "5"]),
    numbers: "119315717514047 1 2020",
  };
  for (const [what, text] of Object.entries(expected)) {
    await page.click(`.case[open] [data-copy^=${what}]`);
    await page.waitForSelector(`text=Copy ${what} ✓`);
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), text);
  }
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("[data-save]")]);
  assert.equal(readFileSync(await download.path(), "utf8"), JSON_CASES);
});

/**
 * Checks what a program printed for one of the open lesson's cases, and gives the verdict.
 * @param {import("./visit.js").Page} page
 * @param {number} index
 * @param {string} output
 */
async function check(page, index, output) {
  const details = page.locator(".case").nth(index);
  if ((await details.getAttribute("open")) === null) await details.locator("summary").click();
  await details.locator("textarea").fill(output);
  await details.locator("button.main").click();
  await details.locator(".verdict").waitFor();
  await idle(page);
  return details.locator(".verdict");
}

visit("each lesson's typical mistake gets its true cause, or a hint", "start", async (page) => {
  /** @type {[string, string, string[]][]} */
  const mistakes = [
    ["techniques", "1 deck cut-sign-lost", ["cut-sign-lost"]],
    ["shuffle", "1 deck reversed-order", ["reversed-order"]],
    ["one-card", "1 position left-negative", ["negative-remainder"]],
    ["undo", "2 low-bit swapped-question", ["swapped-question"]],
    ["undo-increment", "2 low-bit increment-divided", ["increment-divided"]],
    ["one-map", "2 low-bit step-sign", []],
    ["repeat", "2 low-bit stale-multiplier", ["stale-multiplier"]],
    ["full-size", "2 low-bit count-truncated", ["count-truncated"]],
    ["any-input", "2 series fermat", ["multiplier-one + not-prime"]],
  ];
  for (const [name, how, causes] of mistakes) {
    await go(page, name);
    for (const [index, it] of CASES.filter((it) => it.lesson === name).entries()) {
      const numbers = [it.cards, it.times, it.target].map(String);
      await check(page, index, learner([...how.split(" "), ...numbers], it.input));
    }
    const verdict = page.locator(".verdict.wrong").first();
    assert.deepEqual(await verdict.locator("dt").allTextContents(), causes, name);
    assert.equal(await verdict.locator("[data-hint]").textContent(), "Show a hint");
  }
});

visit(
  "a later result tells the rival causes of an earlier one apart",
  "techniques",
  async (page) => {
    const verdict = await check(page, 0, "7988");
    const causes = () => verdict.locator("dt").allTextContents();
    assert.deepEqual(await causes(), ["stack-off-by-one", "wrong-target", "off-by-one"]);
    assert.match(await verdict.innerText(), /other cases tell them apart/);
    await assertInView(page, ".verdict > :first-child");
    await verdict.getByText("Show a hint").click();
    await verdict.getByText("Show the next hint").click();
    await page.waitForSelector("h3:focus:has-text('Hint 2 of')");
    await check(page, 1, "Part 1: 2016\nPart 2: 5");
    assert.deepEqual(await causes(), ["stack-off-by-one"]);
  },
);

visit("what is no whole number gets one true message", "full-size", async (page) => {
  for (const output of ["MemoryError", 'Traceback:\n  File "mine.py", line 15\nMemoryError']) {
    const crash = await check(page, 0, output);
    assert.match(await crash.innerText(), /^There seems to be no result[\s\S]*lesson one-card/);
  }
  assert.ok(await page.isVisible("#lesson a[href='#wrong-answer']"));
  await go(page, "techniques");
  const fraction = await (await check(page, 0, "7987.5")).innerText();
  assert.match(fraction, /A fraction/);
  assert.doesNotMatch(fraction, /too high|wrapped/);
});

visit("a verdict says what it rests on", "repeat", async (page) => {
  const doubtful = await check(page, 0, "loop: 9721\nfast: 8268");
  assert.match(await doubtful.innerText(), /if your result is the 9721 on this line:\s+loop: 9721/);
  assert.match(await (await check(page, 1, "5")).innerText(), /other boxes count too/);
  assert.equal(await page.locator(".failed").count(), 1);
});

visit("a reload, or Back, returns to the same place and focus", "repeat", async (page) => {
  await check(page, 6, "5");
  await page.focus("#result-repeat-6");
  const place = () => page.evaluate(() => [Math.round(scrollY), document.activeElement?.id]);
  const before = await place();
  assert.ok(Number(before[0]) > 500);
  await page.reload();
  await page.waitForSelector("#result-repeat-6:focus");
  assert.deepEqual(await place(), before);

  const onward = page.getByText("Next lesson");
  await onward.scrollIntoViewIfNeeded();
  const [top] = await place();
  await onward.click();
  await page.waitForSelector("h2:focus:has-text('full-size')");
  assert.equal((await place())[0], 0);
  await page.goBack();
  await page.waitForSelector("a:focus:has-text('Next lesson')");
  assert.equal((await place())[0], top);
});
