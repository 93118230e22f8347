// Carries the visitor's text to the tutor, and its HTML back.

import { element } from "./dom.js";

// A text box with much more than this freezes the tab.
export const MOST_BYTES = 1024 * 1024;
const MOST_LINES = 20_000;

/** @param {string} text */
export const isTooLarge = (text) =>
  text.length > MOST_BYTES || (text.match(/\r\n?|\n/g) ?? []).length > MOST_LINES;

/** What the tutor needs, and this browser does not have. */
export const lacking = ["WebAssembly", "DecompressionStream", "Worker"].filter(
  (name) => !Reflect.get(window, name),
);

/** @type {Promise<ArrayBuffer> | undefined} */
let compiled;

function unpack() {
  const packed = Uint8Array.from(atob(element("wasm").textContent), (byte) => byte.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(unpacked).arrayBuffer();
}

/** @type {Map<HTMLElement, Worker>} */
const working = new Map();

/** @type {(() => void)[]} */
const waiting = [];

/**
 * Acts once all that was asked is shown.
 * @param {() => void} action
 */
export function whenIdle(action) {
  if (working.size) waiting.push(action);
  else action();
}

/**
 * Drops the work that is under way for `output`.
 * @param {HTMLElement} output
 */
function stop(output) {
  working.get(output)?.terminate();
  working.delete(output);
  output.removeAttribute("aria-busy");
}

/** @param {HTMLElement} output */
export function clear(output) {
  stop(output);
  output.replaceChildren();
}

/**
 * @param {HTMLElement} output
 * @param {string} message
 */
export function complain(output, message) {
  stop(output);
  const problem = Object.assign(document.createElement("p"), { className: "problem" });
  problem.append(`Error: ${message}.`);
  output.replaceChildren(problem);
}

/** @param {HTMLElement} output It may say in `data-instead` what to bring instead. */
export function refuseSize(output) {
  const limit = "this page takes up to 1 MiB and 20,000 lines";
  complain(output, output.dataset.instead ? `${limit}. ${output.dataset.instead}` : limit);
}

/**
 * Each job has a worker of its own, so a slow one can be dropped, and a panic harms no other.
 * @param {HTMLElement} output
 * @param {Job} job
 * @param {Typed[]} texts
 * @param {(reply: string) => void} show
 */
export function ask(output, job, texts, show = (html) => (output.innerHTML = html)) {
  if (texts.flat().some(isTooLarge)) return refuseSize(output);
  stop(output);
  const worker = new Worker(element("worker").textContent);
  working.set(output, worker);
  output.setAttribute("aria-busy", "true");
  worker.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
    stop(output);
    show(data);
    if (!working.size) for (const action of waiting.splice(0)) action();
  };
  worker.onerror = (event) => {
    event.preventDefault();
    complain(output, `this page could not finish, through no fault of yours (${event.message})`);
  };
  compiled ??= unpack();
  compiled.then((wasm) => worker.postMessage({ wasm, job, texts }));
}
