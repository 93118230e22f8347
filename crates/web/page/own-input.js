// The visitor's own input, and the three things that are asked about it.

import { load, refuseFloods, replaceable } from "./boxes.js";
import { all, box, element, field, onClickOf, reveal } from "./dom.js";
import { choice, keep, recall, remember } from "./memory.js";
import { ask, clear, complain } from "./tutor.js";

const input = box("input");
const part = choice("part", "2", showAsked);

/**
 * The job and the texts for each output, given what was last asked of it.
 * @type {Record<string, (asked: string) => [Job, ...string[]]>}
 */
const QUESTIONS = {
  verdict: () => ["check", part.get(), field("answer").value],
  comparison: () => ["compare", part.get(), box("printed").value],
  steps: (count) => ["steps", part.get(), count],
  answers: () => ["solve"],
};

/**
 * Each part keeps its own place in an output. The answers are both parts' at once.
 * @param {string} id
 * @param {string} whose
 */
const askedKey = (id, whose) => (id === "answers" ? "asked-answers" : `asked-${id}-${whose}`);

/** Shows each output as it was last left, in the part that is chosen. */
function showAsked() {
  for (const id of Object.keys(QUESTIONS)) {
    const asked = recall(askedKey(id, part.get()));
    clear(element(id));
    if (asked) inquire(id, asked);
  }
  showButtons();
}

/**
 * Fills the output `id` or, if there is no input yet, leads to that.
 * @param {string} id
 * @param {string} asked
 * @param {(output: HTMLElement) => void} [shown]
 */
function inquire(id, asked, shown) {
  if (!input.value.trim()) {
    complain(element("reading"), "bring an input first, or use the sample");
    return input.focus();
  }
  const [output, [job, ...texts]] = [element(id), QUESTIONS[id](asked)];
  remember(askedKey(id, part.get()), asked);
  ask(output, job, [input.value, ...texts], (html) => {
    output.innerHTML = html;
    showButtons();
    shown?.(output);
  });
}

/** @param {string[]} ids */
function forget(...ids) {
  for (const id of ids) {
    for (const each of ["1", "2"]) remember(askedKey(id, each), "");
    clear(element(id));
  }
  showButtons();
}

const areAnswersShown = () => all("#answers .answers").length > 0;

function showButtons() {
  element("first-step").hidden = all("#steps article").length > 0;
  element("solve").textContent = areAnswersShown() ? "Hide the answers" : "Just show both answers";
}

function readInput() {
  if (input.value.trim()) ask(element("reading"), "read", [input.value]);
  else clear(element("reading"));
}

/**
 * @param {HTMLTextAreaElement} area
 * @param {string} what
 */
const kept = (area, what) => (area.value.trim() ? ` The old ${what} was kept.` : "");

/** Starts the three ways to fill a box without typing: a chosen file, a dropped one, the sample. */
function startFiles() {
  const replaceInput = replaceable(input, element("put-back"));
  const replaceLog = replaceable(box("printed"), element("put-log-back"));
  element("sample").onclick = () =>
    ask(element("reading"), "sample", [], (text) => {
      remember("sample", text);
      replaceInput(text);
    });

  /** @type {Record<string, (file: File | undefined) => void>} */
  const loaders = {
    input: (file) => load(file, element("reading"), kept(input, "input"), replaceInput),
    printed: (file) => load(file, element("comparison"), kept(box("printed"), "log"), replaceLog),
  };
  for (const [id, loader] of Object.entries(loaders)) {
    const picker = field(`${id}-file`);
    picker.onchange = () => {
      loader(picker.files?.[0]);
      picker.value = "";
    };
  }
  // Left alone, the browser would open a dropped file in place of the page.
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const isLog = event.target instanceof Node && element("logs").contains(event.target);
    if (element("own").hidden) location.hash = "wrong-answer";
    loaders[isLog ? "printed" : "input"](event.dataTransfer.files[0]);
  };
}

export function startOwnInput() {
  for (const control of [input, box("printed"), field("answer")]) keep(control);
  refuseFloods(input, element("reading"));
  refuseFloods(box("printed"), element("comparison"));
  startFiles();

  input.oninput = () => {
    forget(...Object.keys(QUESTIONS));
    readInput();
  };
  box("printed").oninput = () => forget("comparison");
  field("answer").oninput = () => forget("verdict");

  element("check").onsubmit = () => inquire("verdict", "yes", reveal);
  element("compare").onsubmit = () => inquire("comparison", "yes", reveal);
  element("solve").onclick = () => {
    if (areAnswersShown()) forget("answers");
    else inquire("answers", "yes", reveal);
  };
  onClickOf("step", (count) =>
    inquire("steps", count, (steps) => all("h3", steps).at(-1)?.focus()),
  );
  onClickOf("part", (other, button) => {
    const isLog = element("logs").contains(button);
    part.set(other);
    element(isLog ? "printed" : "answer").focus();
    inquire(isLog ? "comparison" : "verdict", "yes", reveal);
  });
  onClickOf("choose", (chosen) => {
    if (chosen !== part.get()) part.set(chosen);
  });

  readInput();
  showAsked();
}
