// Shows a lesson: its hints one at a time, and one open case.

import { all, element, onClickOf } from "./dom.js";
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
    const cases = /** @type {HTMLDetailsElement[]} */ (all(".case", section));
    for (const [index, details] of cases.entries()) startCase(name, cases, index, details);
    if (cases.length) showHint();
    shown();
  });
}

/**
 * @param {string} name
 * @param {HTMLDetailsElement[]} cases
 * @param {number} index
 * @param {HTMLDetailsElement} details
 */
function startCase(name, cases, index, details) {
  const result = /** @type {HTMLInputElement} */ (all("input", details)[0]);
  const [verdict, checked] = [all("[role=status]", details)[0], `checked-${result.id}`];
  const judge = () =>
    ask(verdict, "judge", [name, String(index), result.value], (html) => {
      verdict.innerHTML = html;
      details.classList.toggle("passed", verdict.querySelector(".right") !== null);
    });
  keep(result);
  result.oninput = () => {
    remember(checked, "");
    clear(verdict);
    details.classList.remove("passed");
  };
  details.onsubmit = () => {
    remember(checked, "yes");
    judge();
  };
  details.open = String(index) === (recall(`open-${name}`) ?? "0");
  all("summary", details)[0].onclick = () => {
    remember(`open-${name}`, details.open ? "" : String(index));
    for (const other of cases) if (other !== details) other.open = false;
  };
  if (recall(checked)) judge();
}

/** @param {(hint: HTMLElement) => void} [shown] */
function showHint(shown) {
  const hint = element("hint");
  ask(hint, "hint", [lesson, recall(`hint-${lesson}`) ?? "0"], (html) => {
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
  });
  onClickOf("copy", copy);
  onClickOf("save", (_, button) =>
    ask(button, "cases", [], (json) => {
      const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download: "cases.json" }).click();
    }),
  );
}
