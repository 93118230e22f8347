// What the page does with a visitor's input, held to what the command prints.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import {
  assertInView,
  assertNothingIsCut,
  assertSameWords,
  command,
  drop,
  enter,
  go,
  idle,
  pick,
  press,
  reach,
  shown,
  visit,
} from "./visit.js";

const INPUT = command(["generate", "--seed", "7"]);
const ANSWERS = command(["solve"], INPUT);
const MARKUP = '<img src=x onerror="alert(1)"> &lt;';

const folder = mkdtempSync(join(tmpdir(), "slam-web-"));
const FILE = join(folder, "input.txt");
writeFileSync(FILE, INPUT);
after(() => rmSync(folder, { recursive: true }));

/** @param {string} text */
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");

/**
 * A report without the next steps, which each front end words for itself.
 * @param {string} report
 */
const findings = (report) => report.replace(/(To run small|Try the small cases)[\s\S]*/, "");

visit("a file gives the command's answers, however it is saved", "worked", async (page) => {
  const crlf = INPUT.replaceAll("\n", "\r\n");
  for (const bytes of [Buffer.from(crlf), utf16(crlf), utf16(INPUT).swap16()]) {
    await pick(page, "input", bytes);
    assert.equal(await shown(page, "reading"), "Read 100 techniques.");
    await page.click("#solve");
    assertSameWords(await shown(page, "answers"), ANSWERS);
  }
});

visit("a dropped file is read, and its numbers stay exact", "start", async (page) => {
  const text = "cut 9007199254740993\ndeal with increment 18446744073709551615";
  await drop(page, "h1", text);
  assert.match(await shown(page, "reading"), /^Read 2 techniques.\s+A real input has 100 lines/);
  await go(page, "worked");
  await page.click("#solve");
  assertSameWords(await shown(page, "answers"), command(["solve"], text));
});

visit("a file that is dropped near the log is the log", "log", async (page) => {
  await page.fill("#input", INPUT);
  for (const target of ["#compare button", "label[for=printed]", "#compare .button"]) {
    await page.fill("#printed", "");
    await drop(page, target, "5918");
    await page.waitForSelector("#printed:not(:placeholder-shown)");
    assert.equal(await page.inputValue("#input"), INPUT);
  }
});

visit("an empty file is named, and replaces nothing", "worked", async (page) => {
  await page.fill("#input", INPUT);
  await idle(page);
  await drop(page, "#input", "\n");
  await page.waitForSelector("#reading :text('day22.txt is empty. The old input was kept.')");
  assert.equal(await page.inputValue("#input"), INPUT);
});

visit("the sample is labelled, and the input can be had back", "wrong-answer", async (page) => {
  await page.fill("#input", INPUT);
  for (const _ of [1, 2]) {
    await page.click("#sample");
    await idle(page);
  }
  assert.match(await shown(page, "reading"), /generated sample/);
  assertSameWords(await page.inputValue("#input"), command(["generate", "--seed", "2019"]));
  await page.reload();
  await page.click("#put-back");
  assert.equal(await page.inputValue("#input"), INPUT);
  assert.ok(await page.isHidden("#put-back"));
});

visit(
  "the keyboard reaches a verdict, which offers the other part",
  "wrong-answer",
  async (page) => {
    /** @param {string[]} keys */
    const strike = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.focus("#input");
    await strike("Tab", "Tab", "Enter");
    await shown(page, "reading");
    await strike("Tab", "Tab", ..."3475", "Enter");
    assert.match(await shown(page, "verdict"), /^That is the answer to part 1/);
    await strike("Tab", "Tab", "Enter");
    assert.match(
      await shown(page, "verdict"),
      /^Right: .* part 1\.\s+This is the generated sample/,
    );
    assert.ok(await page.isChecked("[name=worked-part][value='1']"));
  },
);

visit("one press selects a bad line, and markup stays text", "worked", async (page) => {
  await page.fill("#input", INPUT.split("\n").with(72, MARKUP).join("\n"));
  assert.match(await shown(page, "reading"), /line 73 is not a technique[\s\S]*<img src/);
  await page.click("text=Go to line 73");
  const [selected, scrolled] = await page.locator("#input").evaluate((box) => {
    const { value, selectionStart, selectionEnd } = /** @type {HTMLTextAreaElement} */ (box);
    return [value.slice(selectionStart, selectionEnd), box.scrollTop / box.scrollHeight];
  });
  assert.equal(selected, MARKUP);
  assert.ok(Math.abs(Number(scrolled) - 0.71) < 0.02);
  await page.fill("#input", "# nothing");
  assert.match(await shown(page, "reading"), /^Error: there are no techniques here\./);
});

visit(
  "check gives the command's verdict, and links in place of commands",
  "wrong-answer",
  async (page) => {
    await page.fill("#input", INPUT);
    const right = BigInt(command(["solve", "--part", "2"], INPUT));
    const swapped = command(["position", "2019", "--part", "2"], INPUT).trim();
    for (const answer of [
      `${right}n`,
      `${right + 119315717514047n * 10n ** 30n}`,
      swapped,
      "NaN",
    ]) {
      await page.fill("#answer", answer);
      await page.click("#check button");
      const expected = command(["check", "--part", "2", answer], INPUT);
      assertSameWords(findings(await shown(page, "verdict")), findings(expected));
    }
    assert.doesNotMatch(await page.innerText("main"), /slam-shuffle|command|explain\b|compare/);
    await page.click("#verdict a >> nth=0");
    await page.waitForSelector("h2:has-text('undo')");
    await page.goBack();
    await page.click("#verdict a >> nth=1");
    await page.waitForSelector("#printed");
    await page.fill("#input", "cut 1");
    assert.equal(await page.textContent("#verdict"), "");
  },
);

visit("compare gives the command's report, and shows no markup", "log", async (page) => {
  await page.fill("#input", INPUT);
  const misread = INPUT.split("\n").with(40, "cut 1").join("\n");
  const log = command(["trace", "--cards", "119315717514047"], misread)
    .replace(/^.*?(\d+ +\d+) +\d+$/gm, `$1 ${MARKUP.replace("1", "")}`)
    .replaceAll("\n", "\r\n");
  await pick(page, "printed", utf16(log));
  await page.waitForFunction(() => document.querySelector("#printed:placeholder-shown") === null);
  await page.click("#compare .main");
  await shown(page, "comparison");
  await assertNothingIsCut(page);
  // On a phone, the table's headings move into its cells.
  await page.setViewportSize({ width: 1000, height: 740 });
  const report = await shown(page, "comparison");
  assert.match(report, /First difference: line 41\n/);
  assert.equal(await page.locator("#comparison img").count(), 0);
  assertSameWords(findings(report), findings(command(["compare", "--part", "2", "-", FILE], log)));
});

visit("only a log with the right answer is green", "log", async (page) => {
  await page.fill("#input", INPUT);
  await page.check("[name=compare-part][value='1']");
  const rows = (command(["trace"], INPUT) + command(["solve"], INPUT)).split("\n");
  for (const [count, difference, tone] of [
    ["30", "unknown", "open"],
    ["104", "none", "right"],
  ]) {
    await page.fill("#printed", rows.slice(0, Number(count)).join("\n"));
    await page.click("#compare .main");
    assert.ok((await shown(page, "comparison")).includes(`First difference: ${difference}`));
    assert.equal(await page.getAttribute(".comparison", "class"), `comparison ${tone}`);
  }
});

visit("steps come one at a time, and only the last has the answer", "worked", async (page) => {
  await page.fill("#input", INPUT);
  assert.ok(await page.isVisible("main a[href='#small-deck']"));
  for (const [part, total] of Object.entries({ 1: 3, 2: 5 })) {
    const answer = new RegExp(`\\b${command(["solve", "--part", part], INPUT).trim()}\\b`);
    await page.check(`[name=worked-part][value='${part}']`);
    for (let step = 1; step <= total; step++) {
      assert.doesNotMatch(await page.innerText("body"), answer);
      await page.click(step === 1 ? "#first-step" : "#steps [data-step]");
      await page.waitForSelector(`h3:focus:has-text("Step ${step} of")`);
    }
    await page.setViewportSize({ width: 1000, height: 740 });
    assertSameWords(await shown(page, "steps"), command(["explain", "--part", part], INPUT));
    await page.setViewportSize({ width: 360, height: 740 });
    await assertNothingIsCut(page);
  }
});

visit("a lesson that a step or a picture names is a link", "worked", async (page) => {
  await page.fill("#input", INPUT);
  await page.click("#first-step");
  await page.click("#steps [data-step]");
  await page.click("#steps a[href='#undo-increment']");
  await page.waitForSelector("h2:focus:has-text('undo-increment')");
  await go(page, "small-deck");
  await page.click("#scenes a[href='#one-map']");
  await page.waitForSelector("h2:focus:has-text('one-map')");
});

visit("a result comes into view", "log", async (page) => {
  await page.fill("#input", INPUT);
  await page.fill("#printed", "12 34");
  await page.setViewportSize({ width: 360, height: 400 });
  for (const [view, button, output] of [
    ["wrong-answer", "#check button", "verdict"],
    ["log", "#compare .main", "comparison"],
    ["worked", "#solve", "answers"],
  ]) {
    await go(page, view);
    if (output === "verdict") await page.fill("#answer", "123456");
    await page.locator(button).evaluate((it) => it.scrollIntoView({ block: "end" }));
    await page.dispatchEvent(button, "click");
    await shown(page, output);
    await assertInView(page, `#${output} > div > :first-child`);
  }
});

visit("the answers stand apart from the next step, and can be closed", "worked", async (page) => {
  await page.fill("#input", INPUT);
  await page.click("#first-step");
  const next = await page.locator("#steps [data-step]").boundingBox();
  const solve = await page.locator("#solve").boundingBox();
  assert.ok(next && solve && solve.y - (next.y + next.height) > 60);
  await page.click("#solve");
  await shown(page, "answers");
  await page.click("text=Hide the answers");
  await page.reload();
  await idle(page);
  assert.equal(await page.textContent("#answers"), "");
});

visit("a short cell keeps its heading on a phone", "worked", async (page) => {
  await page.fill("#input", INPUT);
  for (const step of [1, 2, 3]) await page.click(`[data-step='${step}']`);
  const cell = page.locator("td:text-is('yes')").first();
  assert.match(await cell.evaluate((it) => getComputedStyle(it, "::before").content), /used/);
});

visit("work on part 1 is asked about, with a switch", "wrong-answer", async (page) => {
  await page.fill("#input", INPUT);
  await page.fill("#answer", "answer 684");
  await page.click("#check button");
  assert.match(await shown(page, "verdict"), /Is this part 1\?/);
  await page.click("#verdict [data-part]");
  assert.match(await shown(page, "verdict"), /blank-line/);

  await go(page, "log");
  await page.check("[name=compare-part][value='2']");
  await page.click("#compare .main");
  assert.match(await shown(page, "comparison"), /print one row after each line/);
  await page.fill("#printed", `Part 1: ${command(["solve", "--part", "1"], INPUT)}`);
  await page.click("#compare .main");
  assert.match(await shown(page, "comparison"), /no clear result for part 2/);
  await page.click("#comparison [data-part]");
  assert.match(await shown(page, "comparison"), /is the right answer/);
});

visit("no file makes what was typed get lost", "log", async (page) => {
  await page.fill("#input", INPUT);
  await page.fill("#printed", "12 34");
  for (const [target, text] of Object.entries({ h1: "cut 1", "#input": "a photo" })) {
    await drop(page, target, text);
    await page.waitForFunction((it) => document.querySelector("textarea")?.value === it, text);
  }
  assert.equal(await page.inputValue("#printed"), "12 34");
  for (const text of ["cut 1", INPUT, "a photo"]) {
    await press(page.locator("#put-back"));
    assert.equal(await page.inputValue("#input"), text);
  }

  await drop(page, "#printed", INPUT);
  await page.click("#put-log-back");
  assert.equal(await page.inputValue("#printed"), "12 34");
});

visit("two examples are refused for the parser's own reason", "worked", async (page) => {
  await page.fill("#input", "deal into new stack\nResult: 2 1 0\n\ncut 6\nResult: 0 1 2");
  assert.match(await shown(page, "reading"), /line 4: the file holds several examples/);
});

visit("all is as it was after a reload or Back, and a new tab is empty", "log", async (page) => {
  await page.fill("#input", INPUT);
  await page.check("[name=compare-part][value='1']");
  await page.fill("#printed", "12 34");
  await page.click("#compare .main");
  await go(page, "wrong-answer");
  await page.fill("#answer", "684");
  await page.click("#check button");
  await go(page, "worked");
  await page.click("#first-step");
  await page.click("#steps [data-step]");
  await page.click("#solve");
  const everything = async () => {
    await shown(page, "answers");
    const controls = await page
      .locator("input, textarea")
      .evaluateAll((all) =>
        all.map((it) => [Reflect.get(it, "value"), Reflect.get(it, "checked")]),
      );
    return [controls, await page.textContent("main")];
  };
  const before = await everything();
  await page.reload();
  assert.deepEqual(await everything(), before);
  await page.goto("about:blank");
  await page.goBack();
  assert.deepEqual(await everything(), before);

  const other = await page.context().newPage();
  await other.goto(page.url());
  assert.equal(await other.inputValue("#input"), "");
  assert.deepEqual(await other.evaluate(() => [localStorage.length, document.cookie]), [0, ""]);
});

visit("too much text is refused, in a file or from the clipboard", "log", async (page) => {
  for (const text of ["7".repeat(1024 * 1024 + 1), "cut 1\n".repeat(20_001)]) {
    await page.fill("#input", "cut 1");
    await pick(page, "input", Buffer.from(text));
    assert.match(await shown(page, "reading"), /up to 1 MiB and 20,000 lines/);
  }
  const pasted = await page.locator("#printed").evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "1 ".repeat(1024 * 1024));
    return box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  assert.equal(pasted, false);
  assert.match(
    await shown(page, "comparison"),
    /up to 1 MiB.* print the one position that you follow/,
  );
});

visit("a crash in the tutor shows a message, and the page goes on", "worked", async (page) => {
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

visit("the button brings back what was last replaced, and then the rest", "log", async (page) => {
  for (const [id, button] of Object.entries({ input: "#put-back", printed: "#put-log-back" })) {
    for (const text of ["cut 1", "cut 2", "cut 3"]) {
      await page.setInputFiles(`#${id}-file`, {
        name: "a.txt",
        mimeType: "text/plain",
        buffer: Buffer.from(text),
      });
      await page.waitForFunction(
        ([id, text]) => Reflect.get(document.getElementById(id) ?? {}, "value") === text,
        [id, text],
      );
    }
    if (id === "input") {
      await press(page.locator("#sample"));
      await page.waitForSelector("#reading :text('generated sample')");
    }
    for (const text of id === "input" ? ["cut 3", "cut 2", "cut 1"] : ["cut 2", "cut 1", "cut 3"]) {
      assert.ok((await page.innerText(button)).endsWith(`back: “${text}…”`));
      await press(page.locator(button));
      assert.equal(await page.inputValue(`#${id}`), text);
    }
  }
});

visit("each part keeps its place in the worked solution", "worked", async (page) => {
  await enter(page.locator("#input"), INPUT);
  for (const step of [1, 2, 3]) {
    await press(page.locator(`[data-step='${step}']:visible`));
    await page.waitForSelector(`h3:focus:has-text("Step ${step} of")`);
  }
  await reach(page.locator("[name=worked-part]:checked"));
  for (const [key, open] of Object.entries({ ArrowLeft: 0, ArrowRight: 3 })) {
    await page.keyboard.press(key);
    await idle(page);
    assert.equal(await page.locator("#steps article").count(), open);
  }
});
