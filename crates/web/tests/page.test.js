// The small deck, and the page as a whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertNothingIsCut, command, enter, idle, PAGE, reach, shown, visit } from "./visit.js";

test("the page is under 500 kB, and its style suits the oldest browsers that it names", () => {
  const bytes = readFileSync(PAGE);
  assert.ok(bytes.length < 500_000);
  assert.ok(!bytes.includes("light-dark(") && !bytes.includes("field-sizing"));
  assert.ok(bytes.includes("-webkit-user-select"));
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
    "1*y + 0",
    "13*y + 6",
    "21*y + 10",
  ]);
  assert.equal(await doubling.locator(".step").last().innerText(), "2 shuffles as one");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

visit("what cannot be drawn leaves the last picture, dimmed", "small-deck", async (page) => {
  const picture = await shown(page, "scenes");
  for (const [id, text, message] of [
    ["cards", "12", "line 1: increment 3 shares"],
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
    assert.match(
      await page.innerText("#scenes"),
      /^This deck has no card 10, so card 4 is followed/,
    );
    for (const card of ["-1", "2.5"]) {
      await page.fill("#card", card);
      await page.waitForSelector(`text=This deck has no card ${card}, so card 0 is followed.`);
    }
  },
);

visit("a half-typed number changes no other field", "small-deck", async (page) => {
  await enter(page.locator("#card"), "7");
  await enter(page.locator("#cards"), "1");
  await idle(page);
  await page.keyboard.press("3");
  await idle(page);
  assert.equal(await page.inputValue("#card"), "7");
  assert.equal(await page.locator("#scenes li.lit").first().innerText(), "7");
});

visit(
  "the usual small deck has no coincidence, and explains its letters",
  "small-deck",
  async (page) => {
    await shown(page, "scenes");
    const once = await page.locator(".braid code").last().innerText();
    const period = command(["period", "--cards=11"], await page.inputValue("#techniques"));
    assert.ok(Number(period) > Number(await page.inputValue("#times")));
    const decks = await page.locator(".deck").all();
    const rows = await Promise.all(decks.map((deck) => deck.locator("li").allInnerTexts()));
    const card = await page.inputValue("#card");
    assert.equal(new Set(rows.map((row) => row.indexOf(card))).size, 4);
    await reach(page.locator(".picture:checked"));
    await page.keyboard.press("ArrowRight");
    assert.match(
      await shown(page, "scenes"),
      /three years[\s\S]*A so far[\s\S]*Call the map of the rows used so far A and B/,
    );
    await page.keyboard.press("ArrowRight");
    const undoing = (await shown(page, "scenes")).match(
      /which card ends up[\s\S]*began is its number[\s\S]*y = (\d+)\*x \+ (\d+)[\s\S]*That is (\d+)\*y \+ (\d+)/,
    );
    assert.equal(new Set([...(once.match(/\d+/g) ?? []), ...(undoing?.slice(1) ?? [])]).size, 6);
    await assertNothingIsCut(page);
    await page.fill("#cards", "10");
    await idle(page);
    assert.equal(await page.locator("#scenes:not(.stale) .ruler li").last().innerText(), "9");
  },
);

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
