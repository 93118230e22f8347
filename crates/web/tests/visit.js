// Opens the built page in Chromium, and runs the command that it is compared with.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const PAGE = new URL("../../../target/web/index.html", import.meta.url);
const COMMAND = fileURLToPath(new URL("../../../target/debug/slam-shuffle", import.meta.url));

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/**
 * A test on a fresh page, which also fails on any request, console error or dialog.
 * @param {string} name
 * @param {string} view
 * @param {(page: Page) => Promise<void>} steps
 */
export function visit(name, view, steps) {
  test(name, async () => {
    const context = await browser.newContext({ viewport: { width: 360, height: 740 } });
    const page = await context.newPage();
    /** @type {string[]} */
    const events = [];
    page.context().on("request", (request) => events.push(request.url()));
    page.on("console", (message) => events.push(message.text()));
    page.on("pageerror", (error) => events.push(error.message));
    page.on("dialog", (dialog) => events.push(dialog.message()));
    try {
      page.setDefaultTimeout(15_000);
      await page.goto(`${PAGE.href}#${view}`);
      await steps(page);
      assert.deepEqual(new Set(events.map((event) => event.split("#")[0])), new Set([PAGE.href]));
    } finally {
      await context.close();
    }
  });
}

/**
 * What the command prints on either stream.
 * @param {string[]} args
 * @param {string} input
 */
export function command(args, input = "") {
  const { stdout, stderr, error } = spawnSync(COMMAND, args, { input, encoding: "utf8" });
  assert.ifError(error);
  return stdout + stderr;
}

/**
 * What the learner's program of the command's tests prints.
 * @param {string[]} args
 * @param {string} input
 */
export const learner = (args, input) =>
  execFileSync(join(dirname(COMMAND), "examples", "learner"), args, { input, encoding: "utf8" });

/**
 * Fails unless all of the element is on the screen.
 * @param {Page} page
 * @param {string} selector
 */
export async function assertInView(page, selector) {
  const [place, screen] = [await page.locator(selector).boundingBox(), page.viewportSize()];
  assert.ok(place && screen && place.y >= 0 && place.y + place.height <= screen.height, selector);
}

/**
 * The text of an output, once all work is done and it has some.
 * @param {Page} page
 * @param {string} id
 */
export async function shown(page, id) {
  await page.locator(`body:not(:has([aria-busy])) #${id} > *`).first().waitFor();
  return page.innerText(`#${id}`);
}

/**
 * Goes to another view, as a link does.
 * @param {Page} page
 * @param {string} view
 */
export async function go(page, view) {
  await page.goto(`${PAGE.href}#${view}`);
  await page.waitForSelector("h2:focus");
  await idle(page);
}

/** @param {Page} page */
export const idle = (page) => page.waitForSelector("body:not(:has([aria-busy]))");

/**
 * Drops a file with this text on the element.
 * @param {Page} page
 * @param {string} selector
 * @param {string} text
 */
export async function drop(page, selector, text) {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "day22.txt"));
    return transfer;
  }, text);
  await page.dispatchEvent(selector, "drop", { dataTransfer });
}

/**
 * Fails if the page, a table or a quoted row has to be scrolled sideways.
 * @param {Page} page
 */
export async function assertNothingIsCut(page) {
  const cut = await page
    .locator("html, .wide:visible, .quote:visible")
    .evaluateAll((all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent),
    );
  assert.deepEqual(cut, []);
}

/**
 * Holds two texts equal but for their spacing.
 * @param {string} actual
 * @param {string} expected
 */
export function assertSameWords(actual, expected) {
  assert.equal(actual.replace(/\s/g, ""), expected.replace(/\s/g, ""));
}

/**
 * @param {Page} page
 * @param {"input" | "printed"} id
 * @param {Buffer} buffer
 */
export async function pick(page, id, buffer) {
  await page.fill(`#${id}`, "");
  await page.setInputFiles(`#${id}-file`, { name: "day22.txt", mimeType: "text/plain", buffer });
}

/**
 * Moves the focus to a control with the Tab key alone, forwards or backwards.
 * @param {import("playwright-core").Locator} control
 */
export async function reach(control) {
  const keyToPress = () =>
    control.evaluate((it) => {
      const focused = document.activeElement ?? document.body;
      if (focused === it) return "";
      const isAbove = focused.compareDocumentPosition(it) & Node.DOCUMENT_POSITION_PRECEDING;
      return isAbove ? "Shift+Tab" : "Tab";
    });
  for (let presses = 0, key = await keyToPress(); key; key = await keyToPress()) {
    assert.ok(++presses < 80, "the keyboard does not reach it");
    await control.page().keyboard.press(key);
  }
}

/**
 * Works a button or a link by keyboard.
 * @param {import("playwright-core").Locator} control
 */
export async function press(control) {
  await reach(control);
  await control.page().keyboard.press("Enter");
}

/**
 * Pastes over the text of a box by keyboard.
 * @param {import("playwright-core").Locator} control
 * @param {string} text
 */
export async function enter(control, text) {
  const { keyboard } = control.page();
  await reach(control);
  await keyboard.press("ControlOrMeta+A");
  await (text ? keyboard.insertText(text) : keyboard.press("Delete"));
}
