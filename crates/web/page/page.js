// Carries the visitor's text to the tutor, and its HTML back.

// A text box with much more than this freezes the tab.
const MOST_BYTES = 1024 * 1024;
const MOST_LINES = 20_000;
const TOO_LARGE = "this page takes up to 1 MiB and 20,000 lines. The command takes up to 64 MiB";

/** @param {string} text */
const isTooLarge = (text) =>
  text.length > MOST_BYTES || (text.match(/\r\n?|\n/g) ?? []).length > MOST_LINES;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function byId(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new TypeError(`the page has no ${type.name} #${id}`);
}

/** @param {string} id */
const element = (id) => byId(id, HTMLElement);
/** @param {string} id */
const field = (id) => byId(id, HTMLInputElement);
/** @param {string} id */
const box = (id) => byId(id, HTMLTextAreaElement);

const packed = Uint8Array.from(atob(element("wasm").textContent), (byte) => byte.charCodeAt(0));
const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
const tutor = new Response(unpacked).arrayBuffer();

const input = box("input");
const part = () => (field("part-1").checked ? "1" : "2");

/** @type {Map<HTMLElement, Worker>} */
const working = new Map();

/**
 * Drops the work that is under way for `output`.
 * @param {HTMLElement} output
 */
function stop(output) {
  working.get(output)?.terminate();
  working.delete(output);
  output.removeAttribute("aria-busy");
}

/**
 * @param {HTMLElement} output
 * @param {string} message
 */
function complain(output, message) {
  stop(output);
  const problem = Object.assign(document.createElement("p"), { className: "problem" });
  problem.append(`Error: ${message}.`);
  output.replaceChildren(problem);
}

/**
 * Each job has a worker of its own, so a slow one can be dropped, and a panic harms no other.
 * @param {HTMLElement} output
 * @param {Job} job
 * @param {string[]} texts
 * @param {(reply: string) => void} show
 */
function ask(output, job, texts, show = (html) => (output.innerHTML = html)) {
  if (texts.some(isTooLarge)) return complain(output, TOO_LARGE);
  stop(output);
  const worker = new Worker(element("worker").textContent);
  working.set(output, worker);
  output.setAttribute("aria-busy", "true");
  worker.onmessage = (/** @type {MessageEvent<string>} */ { data }) => {
    stop(output);
    show(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    complain(output, `this page has a bug, and could not finish (${event.message})`);
  };
  tutor.then((wasm) => worker.postMessage({ wasm, job, texts }));
}

/** @param {string[]} ids */
function clear(...ids) {
  for (const output of ids.map(element)) {
    stop(output);
    output.replaceChildren();
  }
}

/**
 * Lets a box take text from the clipboard, a drop or a picker, if that is within the limit.
 * @param {string} id
 * @param {HTMLElement} output
 * @param {() => void} changed
 */
function accept(id, output, changed) {
  const [area, picker] = [box(id), field(`${id}-file`)];
  /** @param {File | undefined} file */
  const load = (file) => {
    if (!file) return;
    if (file.size > MOST_BYTES) return complain(output, TOO_LARGE);
    const reader = new FileReader();
    reader.onload = () => {
      const text = String(reader.result);
      if (isTooLarge(text)) return complain(output, TOO_LARGE);
      area.value = text;
      changed();
    };
    reader.onerror = () => complain(output, `cannot read ${file.name}`);
    reader.readAsText(file); // A byte-order mark selects UTF-16.
  };
  area.oninput = changed;
  picker.onchange = () => {
    load(picker.files?.[0]);
    picker.value = "";
  };
  refuseFloods(area, output);
  // A file that misses the log's box is an input. Left alone, the browser would open it instead.
  (area === input ? document.documentElement : area).addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    load(event.dataTransfer.files[0]);
  });
}

/**
 * @param {HTMLTextAreaElement} area
 * @param {HTMLElement} output
 */
function refuseFloods(area, output) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} transfer
   */
  const guard = (event, transfer) => {
    if (!isTooLarge(transfer?.getData("text") ?? "")) return;
    event.preventDefault();
    complain(output, TOO_LARGE);
  };
  area.onpaste = (event) => guard(event, event.clipboardData);
  area.ondrop = (event) => guard(event, event.dataTransfer);
}

/**
 * Asks about the puzzle input or, if there is none yet, leads to it.
 * @param {string} id
 * @param {Job} job
 * @param {string[]} texts
 * @param {(reply: string) => void} [show]
 */
function askAboutInput(id, job, texts, show) {
  if (input.value.trim()) return ask(element(id), job, [input.value, ...texts], show);
  complain(element("reading"), "bring an input first, or use the sample");
  input.focus();
}

function forgetResults() {
  clear("verdict", "comparison", "hints", "answers");
  element("first-hint").hidden = false;
}

function choosePart() {
  forgetResults();
  for (const name of document.querySelectorAll(".part")) name.textContent = part();
}

function readInput() {
  forgetResults();
  if (input.value.trim()) ask(element("reading"), "read", [input.value]);
  else clear("reading");
}

/** @param {string} number */
function hint(number) {
  askAboutInput("hints", "hint", [part(), number], (html) => {
    const hints = element("hints");
    for (const old of hints.querySelectorAll("button, .problem")) old.remove();
    hints.insertAdjacentHTML("beforeend", html);
    element("first-hint").hidden = hints.querySelector("h3") !== null;
    // Moving the focus has the step read out, and keeps the keyboard's place.
    const news = [...hints.querySelectorAll("h3, .problem")].at(-1);
    if (news instanceof HTMLElement) Object.assign(news, { tabIndex: -1 }).focus();
  });
}

function play() {
  const numbers = ["cards", "times", "card"].map((id) => field(id).value);
  const scenes = element("scenes");
  ask(scenes, "play", [box("techniques").value, ...numbers], (html) => {
    const isFirst = !scenes.hasChildNodes();
    scenes.innerHTML = html;
    const news = scenes.querySelector(".problem p, figcaption p:nth-child(2)");
    if (!isFirst) element("redrawn").textContent = news?.textContent ?? "";
  });
}

/**
 * Passes on the `data-` value with this name, of whatever is clicked inside `id`.
 * @param {string} id
 * @param {string} name
 * @param {(value: string) => void} action
 */
function onClickOf(id, name, action) {
  element(id).onclick = ({ target }) => {
    const value = target instanceof HTMLElement ? target.dataset[name] : undefined;
    if (value) action(value);
  };
}

accept("input", element("reading"), readInput);
accept("log", element("comparison"), () => clear("comparison"));
refuseFloods(box("techniques"), element("scenes"));
document.ondragover = (event) => event.preventDefault();
document.onsubmit = (event) => event.preventDefault();

element("sample").onclick = () =>
  ask(element("reading"), "sample", [], (text) => {
    input.value = text;
    readInput();
  });
field("part-1").onchange = choosePart;
field("part-2").onchange = choosePart;
field("answer").oninput = () => clear("verdict");
element("check").onsubmit = () =>
  askAboutInput("verdict", "check", [part(), field("answer").value]);
element("compare").onsubmit = () =>
  askAboutInput("comparison", "compare", [part(), box("log").value]);
element("solve").onclick = () => askAboutInput("answers", "solve", []);
element("first-hint").onclick = () => hint("1");
onClickOf("hints", "hint", hint);
element("play").oninput = play;
onClickOf("scenes", "card", (card) => {
  field("card").value = card;
  play();
});

// By now, the browser has put back whatever was in the controls before a reload.
window.onpageshow = () => {
  choosePart();
  readInput();
  play();
};
