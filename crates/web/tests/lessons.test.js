// The lessons, held to what `learn` prints.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  assertInView,
  assertNothingIsCut,
  assertSameWords,
  command,
  enter,
  go,
  idle,
  learner,
  press,
  reach,
  shown,
  visit,
} from "./visit.js";

const JSON_CASES = command(["learn", "--json"]);
/** @type {{lesson: string, input: string, cards: number, times: number, target: number, expected: number}[]} */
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
      const words = await page
        .locator("aside > p:not(:has([href='#worked'])), aside > .wide")
        .allTextContents();
      const expected = command(["learn", name, "--hint", String(number)]);
      assertSameWords(words.join(""), expected.replace(/^(No|\d+) hints? remain[\s\S]*/m, ""));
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
    for (const key of [
      "Tab",
      "Tab",
      "Tab",
      "Enter",
      "Tab",
      "Tab",
      "Tab",
      "Tab",
      "Tab",
      ..."2022",
      "Enter",
    ]) {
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
    arguments: "full-size-1.txt 119315717514047 1 2020",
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
  if ((await details.getAttribute("open")) === null) await press(details.locator("summary"));
  await enter(details.locator("textarea"), output);
  await page.keyboard.press("Enter");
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
    assert.match(await verdict.innerText(), /other cases can rule some out/);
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
    assert.match(await crash.innerText(), /^The program ran out of memory[\s\S]*lesson one-card/);
  }
  assert.ok(await page.isVisible("#lesson a[href='#wrong-answer']"));
  await go(page, "techniques");
  const fraction = await (await check(page, 0, "7987.5")).innerText();
  assert.match(fraction, /A fraction/);
  assert.doesNotMatch(fraction, /too high|wrapped/);
});

visit("a verdict says what it rests on", "repeat", async (page) => {
  const bare = await check(page, 0, "fast: 8268\n9721");
  assert.match(await bare.innerText(), /^The result is unclear[\s\S]*Part 2: NUMBER/);
  assert.match(await (await check(page, 1, "5")).innerText(), /other boxes count too/);
  assert.equal(await page.locator(".failed").count(), 1);
});

visit("the title of a case that is opened stays on a phone's screen", "repeat", async (page) => {
  for (const index of [0, 1, 2]) {
    await check(page, index, "5");
    const next = page.locator(".case summary").nth(index + 1);
    await next.evaluate((it) => it.scrollIntoView({ block: "center" }));
    await next.click();
    await assertInView(page, ".case[open] summary");
  }
});

visit("an unwritten part 2 is told what to write, and offered a hint", "undo", async (page) => {
  const verdict = await check(page, 0, "Part 2: 0");
  assert.match(await verdict.innerText(), /write it now[\s\S]*part2[\s\S]*Show a hint$/);
  assert.equal(await verdict.locator("a").count(), 0);
});

visit("a link to an earlier lesson comes with a hint", "undo-increment", async (page) => {
  const verdict = await check(page, 0, "Part 2: 2020");
  assert.match(await verdict.innerText(), /line-lost[\s\S]*lesson shuffle[\s\S]*Show a hint$/);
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

visit("an error message leads where the command would", "full-size", async (page) => {
  const panic = "thread 'main' panicked at mine.rs:9:5:\nattempt to multiply with overflow";
  const overflow = await check(page, 0, panic);
  assert.match(await overflow.innerText(), /^A product overflowed[\s\S]*Show a hint$/);
  assert.doesNotMatch(await overflow.innerText(), /memory|one-card/);

  await go(page, "one-card");
  for (const message of [
    "memory allocation of 954525740112376 bytes failed",
    "fatal error: runtime: out of memory\n\nruntime stack:\n\t/usr/lib/go/src/runtime/panic.go:1047 +0x5d",
  ]) {
    assert.match(await (await check(page, 0, message)).innerText(), /^The .* still keeps a deck/);
  }
});

visit(
  "right steps and then a wrong result, or a crash, get no tick",
  "techniques",
  async (page) => {
    for (const end of ["42", "Result: 9260", "answer None", "AssertionError: 7988 != 7987"]) {
      await check(page, 0, `5\n7987\n${end}`);
      assert.equal(await page.locator(".passed, .verdict.right").count(), 0, end);
    }
    assert.match(
      await (await check(page, 0, "7987\n42")).innerText(),
      /unclear[\s\S]*Part 1: NUMBER/,
    );
    await check(page, 0, "Part 1: 7988 (brute force: 7987)");
    assert.equal(await page.locator(".failed").count(), 1);
    assert.equal(await page.locator(".case[open] textarea").getAttribute("rows"), "1");
    await check(page, 0, "1\n2\n3");
    assert.equal(await page.locator(".case[open] textarea").getAttribute("rows"), "3");
  },
);

visit("a paste with no result is not called wrong, and gets a hint", "shuffle", async (page) => {
  for (const paste of [
    "17 | fn part1(lines: &[&str]) -> i64 {\nerror: aborting due to 1 previous error",
    "usage: python3 mine.py INPUT-FILE [CARDS TIMES TARGET]",
  ]) {
    const verdict = await check(page, 0, paste);
    const words = await verdict.innerText();
    assert.match(words, /^The result is unclear[\s\S]*an error, mend that[\s\S]*Show a hint$/);
    assert.doesNotMatch(words, /expected number|starter|taken/);
    assert.equal(await page.locator(".failed, .passed").count(), 0);
  }
  const lost = await check(page, 0, "FileNotFoundError: No such file or directory: 'a.txt'");
  assert.match(await lost.innerText(), /^A file was not found[\s\S]*Show a hint$/);
  assert.doesNotMatch(await lost.innerText(), /starter/);
});

visit("a program that never ends is a stopped run, until it prints", "full-size", async (page) => {
  await check(page, 3, "5");
  await press(page.locator(".case[open]").getByText("It never ends"));
  await page.waitForSelector(".case[open] .verdict:has-text('too slow for 101741582076661')");
  await page.reload();
  await page.waitForSelector(".case[open] .verdict a[href='#one-map']");
  assert.equal(await page.inputValue(".case[open] textarea"), "");
  assert.doesNotMatch(await (await check(page, 3, "5")).innerText(), /too slow/);

  await go(page, "one-card");
  await press(page.locator(".case[open]").getByText("It never ends"));
  const verdict = await page.locator(".case[open] .verdict").innerText();
  assert.match(verdict, /^The program is too slow[\s\S]*Show a hint$/);
});

visit("a run that was interrupted is pointed to the button", "shuffle", async (page) => {
  for (const paste of [
    'Traceback:\n  File "mine.py", line 15, in part1\nKeyboardInterrupt',
    "$ node mine.cjs shuffle-1.txt 10007 1 2019\n^C",
  ]) {
    const words = await (await check(page, 0, paste)).innerText();
    assert.match(words, /press “It never ends”/);
    assert.doesNotMatch(words, /error|mend/);
  }
});

visit("a box that holds too much is refused alone", "techniques", async (page) => {
  await page.locator("#result-techniques-0").evaluate((/** @type {HTMLTextAreaElement} */ box) => {
    box.value = "1\n".repeat(20_001);
    box.form?.requestSubmit();
  });
  await page.waitForSelector(".case[open] .problem:has-text('20,000 lines')");
  assert.match(await (await check(page, 1, "2016")).innerText(), /^✓/);
  assert.equal(await page.locator(".case .problem").count(), 1);
});

visit("the lesson's own mistake comes first, with its next hint", "any-input", async (page) => {
  const verdict = await check(page, 0, "2020");
  assert.match(await verdict.innerText(), /in this case:\s+multiplier-one[\s\S]*These fit too/);
  assert.equal(await verdict.locator("a").count(), 0);
  await press(verdict.getByText("Show a hint"));
  await page.waitForSelector("h3:focus:has-text('Hint 1 of')");
});

visit("no verdict outlives a result that it came from", "techniques", async (page) => {
  const first = await check(page, 0, "7000");
  await check(page, 1, "7001");
  assert.match((await first.textContent()) ?? "", /the other runs' results/);
  await enter(page.locator(".case[open] textarea"), "");
  await idle(page);
  assert.doesNotMatch((await first.textContent()) ?? "", /other runs|other boxes/);
});

visit("one button clears the results in the other boxes", "techniques", async (page) => {
  await check(page, 0, "7000");
  await check(page, 2, "7001");
  const verdict = await check(page, 1, "2022");
  assert.equal(await verdict.locator("dt").count(), 0);
  await press(verdict.getByText("Clear the other results"));
  await page.waitForSelector(".case[open] dt:text('cut-direction')");
  await page.waitForSelector("#result-techniques-1:focus");
  await page.reload();
  await page.waitForSelector(".case[open] dt");
  await idle(page);
  assert.equal(await page.locator(".verdict").count(), 1);
  assert.equal(await page.inputValue("#result-techniques-0"), "");
});

visit("a pass names a case that has failed, or says that none is left", "one-map", async (page) => {
  const right = CASES.filter((it) => it.lesson === "one-map").map((it) => String(it.expected));
  await check(page, 0, "5");
  for (let index = 1; index < right.length; index++) {
    const verdict = await check(page, index, right[index]);
    assert.match(await verdict.innerText(), /The case “position 0” has not passed/);
  }
  const last = await check(page, 0, right[0]);
  assert.match(await last.innerText(), /Every case of this lesson has passed/);
});

visit("a starter runs on a case's saved input and its arguments", "techniques", async (page) => {
  const folder = mkdtempSync(join(tmpdir(), "slam-web-"));
  /** @param {string} button */
  const save = async (button) => {
    const [file] = await Promise.all([page.waitForEvent("download"), press(page.locator(button))]);
    await file.saveAs(join(folder, file.suggestedFilename()));
  };
  await save(".case[open] [data-download]");
  const words = (await page.innerText(".case[open] [id^=arguments]")).split(" ");

  await press(page.getByText("Get a starter program"));
  await page.waitForSelector("h2:focus:has-text('A program to start from')");
  await reach(page.locator(".language:checked"));
  for (const [language, file] of [
    ["python", "py"],
    ["javascript", "cjs"],
    ["rust", "rs"],
  ]) {
    await page.waitForSelector(`[data-name='mine.${file}']`);
    assert.equal(await page.textContent("#source"), command(["learn", "--starter", language]));
    await assertNothingIsCut(page);
    await page.keyboard.press("ArrowRight");
  }
  await page.keyboard.press("ArrowRight");
  await save("[data-name='mine.cjs']");
  const printed = execFileSync("node", ["mine.cjs", ...words], { cwd: folder, encoding: "utf8" });
  rmSync(folder, { recursive: true });

  await go(page, "techniques");
  assert.match(
    await (await check(page, 0, printed)).innerText(),
    /not written yet[\s\S]*Show a hint/,
  );
});

visit(
  "a lesson that is named is a link, and no file of the project is named",
  "repeat",
  async (page) => {
    await press(page.locator("#lesson p a[href='#one-map']"));
    await page.waitForSelector("h2:focus:has-text('one-map')");
    await go(page, "any-input");
    for (let number = 1; await page.isVisible(`#hint [data-hint='${number}']`); number++) {
      await press(page.locator(`#hint [data-hint='${number}']`));
      await page.waitForSelector(`h3:focus:has-text("Hint ${number} of")`);
    }
    assert.ok(await page.isVisible("aside a[href='#repeat']"));
    assert.doesNotMatch(await page.innerText("main"), /docs\/|\.md/);
  },
);
