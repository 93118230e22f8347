// Shows a lesson: its hints one at a time, and one open case.

import { all, element, onClickOf, reveal } from "./dom.js";
import { keep, recall, remember } from "./memory.js";
import { ask, clear } from "./tutor.js";

/** The name of the lesson that is shown. */
let lesson = "";

/**
 * @param {string} name
 * @param {() => void} shown
 */
export function showLesson(name, shown) {
  const section = element("lesson");
  lesson = name;
  for (const busy of all("[aria-busy]", section)) clear(busy);
  clear(section);
  ask(section, "lesson", [name], (html) => {
    section.innerHTML = html;
    for (const [index, details] of cases().entries()) startCase(name, index, details);
    if (cases().length) showHint();
    judgeChecked();
    shown();
  });
}

const cases = () => /** @type {HTMLDetailsElement[]} */ (all("#lesson .case"));
const results = () => /** @type {HTMLTextAreaElement[]} */ (all("#lesson .case textarea"));
const hintNumber = () => recall(`hint-${lesson}`) ?? "0";

/**
 * @param {string} name
 * @param {number} index
 * @param {HTMLDetailsElement} details
 */
function startCase(name, index, details) {
  const result = results()[index];
  const checked = `checked-${result.id}`;
  keep(result);
  result.oninput = () => {
    remember(checked, "");
    clear(all("[role=status]", details)[0]);
    details.classList.remove("passed", "failed");
  };
  result.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    result.form?.requestSubmit();
  };
  details.onsubmit = () => {
    remember(checked, "yes");
    judgeChecked(details);
  };
  details.open = String(index) === (recall(`open-${name}`) ?? "0");
  all("summary", details)[0].onclick = () => {
    remember(`open-${name}`, details.open ? "" : String(index));
    for (const other of cases()) if (other !== details) other.open = false;
  };
}

/**
 * Judges each result that has been checked, since a new one can rule out the cause of another.
 * @param {HTMLDetailsElement} [asked] The case whose verdict is to come into view.
 */
function judgeChecked(asked) {
  const outputs = results().map((result) => result.value);
  for (const [index, details] of cases().entries()) {
    const isSettled = details.classList.contains("passed");
    if (isSettled || !recall(`checked-${results()[index].id}`)) continue;
    const [verdict] = all("[role=status]", details);
    ask(verdict, "judge", [lesson, String(index), hintNumber(), outputs], (html) => {
      verdict.innerHTML = html;
      details.classList.toggle("passed", verdict.querySelector(".right") !== null);
      details.classList.toggle("failed", verdict.querySelector(".wrong") !== null);
      if (details === asked) reveal(verdict);
    });
  }
}

/** @param {(hint: HTMLElement) => void} [shown] */
function showHint(shown) {
  const hint = element("hint");
  ask(hint, "hint", [lesson, hintNumber()], (html) => {
    hint.innerHTML = html;
    shown?.(hint);
  });
}

/**
 * @param {string} id
 * @param {HTMLElement} button
 */
async function copy(id, button) {
  const source = element(id);
  const numbers = all("b", source).map((number) => number.textContent);
  const words = button.textContent.replace(" ✓", "");
  try {
    await navigator.clipboard.writeText(numbers.join(" ") || source.textContent);
    button.textContent = `${words} ✓`;
  } catch {
    // The browser allows no copying here, so leave it one keystroke away.
    getSelection()?.selectAllChildren(source);
  }
}

export function startLessons() {
  ask(element("choices"), "choices", []);
  onClickOf("hint", (number) => {
    remember(`hint-${lesson}`, number);
    // Moving the focus has the hint read out, and keeps the keyboard's place.
    showHint((hint) => all("h3, button", hint)[0]?.focus());
    judgeChecked();
  });
  onClickOf("copy", copy);
  onClickOf("save", (_, button) =>
    ask(button, "cases", [], (json) => {
      const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download: "cases.json" }).click();
    }),
  );
}
