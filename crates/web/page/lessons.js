// Shows a lesson: its hints one at a time, and one open case.

import { refuseFloods } from "./boxes.js";
import { all, element, onClickOf, reveal } from "./dom.js";
import { keep, recall, remember, type } from "./memory.js";
import { download } from "./takeaway.js";
import { ask, clear, isTooLarge, refuseSize } from "./tutor.js";

const MOST_ROWS = 6;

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
  refuseFloods(result, all("[role=status]", details)[0]);
  fitRows(result);
  result.oninput = () => {
    fitRows(result);
    if (!recall(checked)) return;
    remember(checked, "");
    clear(all("[role=status]", details)[0]);
    details.classList.remove("passed", "failed");
    // The other verdicts rested on this result too.
    judgeChecked();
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
    // Closing a case above has moved this one up, perhaps off the screen.
    reveal(all("summary", details)[0]);
  };
}

/**
 * Makes a box as high as its text, up to a few lines.
 * @param {HTMLTextAreaElement} result
 */
function fitRows(result) {
  result.rows = Math.min(result.value.split("\n").length, MOST_ROWS);
}

/**
 * Judges each result that has been checked, since a new one can rule out the cause of another.
 * @param {HTMLDetailsElement} [asked] The case whose verdict is to come into view.
 */
function judgeChecked(asked) {
  const checked = results().map((result) => recall(`checked-${result.id}`) ?? "");
  // A box that holds too much is refused, and the others are judged without it.
  const states = results().map((result, index) => (isTooLarge(result.value) ? "" : checked[index]));
  const outputs = results().map((result, index) => (states[index] ? result.value : ""));
  for (const [index, details] of cases().entries()) {
    const [verdict] = all("[role=status]", details);
    if (checked[index] && !states[index]) refuseSize(verdict);
    if (!states[index]) continue;
    ask(verdict, "judge", [lesson, String(index), hintNumber(), outputs, states], (html) => {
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

/** @param {HTMLElement} button In the one case whose result is to stay. */
function clearOthers(button) {
  const own = cases().findIndex((details) => details.contains(button));
  for (const [index, result] of results().entries()) {
    if (index === own) result.focus();
    else type(result, "");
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
  onClickOf("endless", (index) => {
    const result = results()[Number(index)];
    // What is in the box came from another run.
    type(result, "");
    remember(`checked-${result.id}`, "endless");
    judgeChecked(cases()[Number(index)]);
  });
  onClickOf("clear", (_, button) => clearOthers(button));
  onClickOf("save", (_, button) =>
    ask(button, "cases", [], (json) => download("cases.json", json)),
  );
}
