// The visitor's own input, and the three things that are asked about it.

import { load, refuseFloods } from "./boxes.js";
import { all, box, element, field, onClickOf } from "./dom.js";
import { choice, keep, recall, remember, type } from "./memory.js";
import { ask, clear, complain } from "./tutor.js";

const input = box("input");
const part = choice("part", "2", () => forget("verdict", "comparison", "steps"));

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
  remember(`asked-${id}`, asked);
  ask(output, job, [input.value, ...texts], (html) => {
    output.innerHTML = html;
    element("first-step").hidden = all("#steps article").length > 0;
    shown?.(output);
  });
}

/** @param {string[]} ids */
function forget(...ids) {
  for (const id of ids) {
    remember(`asked-${id}`, "");
    clear(element(id));
  }
  element("first-step").hidden = all("#steps article").length > 0;
}

function readInput() {
  element("put-back").hidden = [null, "", input.value].includes(recall("replaced"));
  if (input.value.trim()) ask(element("reading"), "read", [input.value]);
  else clear(element("reading"));
}

/**
 * Replaces the input, and keeps the old one unless that is only the sample.
 * @param {string} text
 */
function replaceInput(text) {
  if (input.value.trim() && input.value !== recall("sample")) remember("replaced", input.value);
  type(input, text);
}

function startFiles() {
  /** @type {Record<string, (file: File | undefined) => void>} */
  const loaders = {
    input: (file) => load(file, element("reading"), replaceInput),
    printed: (file) => load(file, element("comparison"), (text) => type(box("printed"), text)),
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
    const isOnInput = event.target instanceof Node && element("own").contains(event.target);
    const isLog = !element("logs").hidden && !isOnInput;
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
  element("sample").onclick = () =>
    ask(element("reading"), "sample", [], (text) => {
      remember("sample", text);
      replaceInput(text);
    });
  element("put-back").onclick = () => {
    replaceInput(recall("replaced") ?? "");
    input.focus({ preventScroll: true });
  };

  element("check").onsubmit = () => inquire("verdict", "yes");
  element("compare").onsubmit = () => inquire("comparison", "yes");
  element("solve").onclick = () =>
    inquire("answers", "yes", (answers) => answers.scrollIntoView({ block: "nearest" }));
  onClickOf("step", (count) =>
    inquire("steps", count, (steps) => all("h3", steps).at(-1)?.focus()),
  );
  onClickOf("part", (other) => {
    part.set(other);
    field("answer").focus();
    inquire("verdict", "yes");
  });

  readInput();
  for (const id of Object.keys(QUESTIONS)) {
    const asked = recall(`asked-${id}`);
    if (asked) inquire(id, asked);
  }
}
