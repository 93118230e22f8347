// The page in a second browser, which is driven over WebDriver BiDi.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { launch } from "puppeteer-core";

const PAGE = new URL("../../../target/web/index.html", import.meta.url);

test("in Firefox, the page loads from disk, solves the sample and judges a case", async (context) => {
  const executablePath =
    process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"]).toString().trim();
  const browser = await launch({ browser: "firefox", executablePath });
  context.after(() => browser.close());
  const page = await browser.newPage();
  /** @param {string} selector */
  const textOf = async (selector) =>
    (await page.waitForSelector(selector))?.evaluate((it) => it.textContent);

  await page.goto(`${PAGE.href}#worked`);
  await page.locator("#sample").click();
  await textOf("#reading .ready");
  await page.locator("#solve").click();
  assert.match((await textOf("#answers .answers")) ?? "", /^Part 1: 3475Part 2: 110187418166276/);

  await page.locator("nav a[href='#start']").click();
  await page.locator("#choices a[href='#techniques']").click();
  await page.locator("#result-techniques-0").fill("Part 1: 7987");
  await page.keyboard.press("Enter");
  assert.equal(await textOf(".verdict.right"), "✓ That is right.");
});
