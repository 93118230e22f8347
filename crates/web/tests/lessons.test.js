// The lessons, held to what `learn` prints.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { assertNothingIsCut, assertSameWords, command, go, idle, shown, visit } from "./visit.js";

const JSON_CASES = command(["learn", "--json"]);
/** @type {{lesson: string, input: string, expected: number}[]} */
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
      const words = await page.locator("aside > p, aside > .wide").allTextContents();
      const expected = command(["learn", name, "--hint", String(number)]);
      assertSameWords(words.join(""), expected.replace(/^(No|\d) hints? remain[\s\S]*/m, ""));
      pictures.push(...(await page.locator("aside figure h3").allInnerTexts()));
      await assertNothingIsCut(page);
    }
  }
  assert.deepEqual(
    [...new Set(pictures)],
    [
      "One card, followed",
      "One card, traced back",
      "Even steps",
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
    await page.click("[data-hint]");
    await page.waitForSelector("aside");
    const before = await page.innerText("main");
    await page.reload();
    await page.waitForSelector("aside");
    await idle(page);
    assert.equal(await page.innerText("main"), before);
    assert.equal(await page.inputValue(".case[open] input"), "2022");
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
