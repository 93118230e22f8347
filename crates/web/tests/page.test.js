// The small deck, and the page as a whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { command, idle, PAGE, shown, visit } from "./visit.js";

test("the page is under 500 kB, and its colours need no light-dark()", () => {
  const bytes = readFileSync(PAGE);
  assert.ok(bytes.length < 500_000);
  assert.ok(!bytes.includes("light-dark("));
});

for (const feature of ["WebAssembly", "DecompressionStream"]) {
  visit(`a browser without ${feature} is told so`, "start", async (page) => {
    await page.addInitScript((name) => Reflect.deleteProperty(window, name), feature);
    await page.reload();
    assert.match(await page.innerText("#lacking"), new RegExp(`^This browser lacks ${feature},`));
    assert.equal((await page.innerText("main")).trim(), "");
  });
}

visit("the small deck is shuffled, repeated, doubled and undone", "small-deck", async (page) => {
  const techniques = "deal with increment 5\ncut -2";
  await page.fill("#cards", "32");
  await page.fill("#times", "3");
  await page.fill("#techniques", techniques);
  await shown(page, "scenes");
  await page.click("[data-card='7']");
  for (const [picture, times] of Object.entries({ once: "1", undone: "0", repeated: "3" })) {
    await page.check(`[value=${picture}]`);
    await shown(page, "scenes");
    for (const figure of await page.locator("figure").all()) {
      const deck = await figure.locator(".deck").last().locator("li").allInnerTexts();
      assert.equal(
        `${deck.join(" ")}\n`,
        command(["deck", "--cards=32", "--times", times], techniques),
      );
      assert.deepEqual(new Set(await figure.locator("li.lit").allInnerTexts()), new Set(["7"]));
      assert.equal(await figure.locator(".ruler li").last().innerText(), "31");
    }
  }
  const doubling = page.locator("figure").nth(1);
  assert.deepEqual(await doubling.locator(".braid code").allInnerTexts(), [
    "1*x + 0",
    "5*x + 2",
    "29*x + 30",
  ]);
  assert.equal(await doubling.locator(".step").last().innerText(), "2 shuffles as one");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

visit("what cannot be drawn leaves the last picture, dimmed", "small-deck", async (page) => {
  const picture = await shown(page, "scenes");
  for (const [id, text, message] of [
    ["cards", "9", "line 2: increment 3 shares"],
    ["cards", "0", "fits 1 to 32 cards"],
    ["cards", "33", "fits 1 to 32 cards"],
    ["times", "41", "fits 0 to 40 shuffles"],
    ["techniques", "cut", "deal into new stack, cut 3 or deal with increment 7"],
    ["techniques", "new stack", "deal into new stack, cut 3 or deal with increment 7"],
  ]) {
    const control = page.locator(`#${id}`);
    await control.scrollIntoViewIfNeeded();
    const [good, place] = [await control.inputValue(), await control.boundingBox()];
    await control.fill(text);
    const said = await shown(page, "mishap");
    assert.ok(said.includes(message) && !/\d{10}/.test(said), said);
    assert.equal(await page.innerText("#scenes.stale"), picture);
    assert.deepEqual(await control.boundingBox(), place);
    await control.fill(good);
    await page.waitForSelector("#scenes:not(.stale)");
  }
});

visit(
  "a deck that shrinks below the followed card still has a picture",
  "small-deck",
  async (page) => {
    await page.fill("#card", "10");
    await page.fill("#cards", "5");
    await idle(page);
    assert.equal(await page.locator("#scenes:not(.stale) li.lit").first().innerText(), "4");
    assert.equal(await page.inputValue("#card"), "4");
  },
);

visit("the numbers that undo the usual small deck all differ", "small-deck", async (page) => {
  await page.check("[value=undone]");
  const maps = (await shown(page, "scenes")).match(
    /y = (\d+)\*x \+ (\d+)[\s\S]*That is (\d+)\*y \+ (\d+)/,
  );
  assert.equal(new Set(maps?.slice(1)).size, 4);
});

visit("a braid stays where it was scrolled to", "small-deck", async (page) => {
  await page.fill("#cards", "23");
  await idle(page);
  const [braid, card] = [page.locator("#scenes .wide"), page.locator("[data-card='20']").first()];
  await card.scrollIntoViewIfNeeded();
  const scrolled = await braid.evaluate((it) => it.scrollLeft);
  await card.click();
  await page.waitForSelector(".lit[data-card='20']");
  assert.ok(scrolled > 100);
  assert.equal(await braid.evaluate((it) => it.scrollLeft), scrolled);
});
