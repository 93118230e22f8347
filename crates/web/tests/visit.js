// Opens the built page in Chromium, and runs the command that it is compared with.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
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
 * @param {(page: Page) => Promise<void>} steps
 */
export function visit(name, steps) {
  test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
    /** @type {string[]} */
    const events = [];
    page.context().on("request", (request) => events.push(request.url()));
    page.on("console", (message) => events.push(message.text()));
    page.on("pageerror", (error) => events.push(error.message));
    page.on("dialog", (dialog) => events.push(dialog.message()));
    try {
      await page.goto(PAGE.href);
      await steps(page);
      assert.deepEqual(events, [PAGE.href]);
    } finally {
      await page.close();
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
 * The text of an output, once all work is done and it has some.
 * @param {Page} page
 * @param {string} id
 */
export async function shown(page, id) {
  await page.locator(`body:not(:has([aria-busy])) #${id} > *`).first().waitFor();
  return page.innerText(`#${id}`);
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
 * @param {"input" | "log"} id
 * @param {Buffer} buffer
 */
export async function pick(page, id, buffer) {
  await page.fill(`#${id}`, "");
  await page.setInputFiles(`#${id}-file`, { name: "day22.txt", mimeType: "text/plain", buffer });
}
