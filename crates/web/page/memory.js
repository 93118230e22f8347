// Keeps what the visitor typed and opened, for as long as the tab lives.

import { all } from "./dom.js";

/** @type {Map<string, string>} */
const held = new Map();

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  held.set(key, value);
  try {
    // A value that does not fit must not leave an older one behind.
    sessionStorage.removeItem(`slam-${key}`);
    sessionStorage.setItem(`slam-${key}`, value);
  } catch {
    // Storage is full or forbidden, so this lasts only until a reload.
  }
}

/** @param {string} key */
export function recall(key) {
  try {
    return held.get(key) ?? sessionStorage.getItem(`slam-${key}`);
  } catch {
    return null;
  }
}

/**
 * Puts back a control's text, and keeps it from now on.
 * @param {HTMLInputElement | HTMLTextAreaElement} control
 */
export function keep(control) {
  control.value = recall(control.id) ?? control.value;
  control.addEventListener("input", () => remember(control.id, control.value));
}

/**
 * Sets a control's text as if it were typed.
 * @param {HTMLInputElement | HTMLTextAreaElement} control
 * @param {string} text
 */
export function type(control, text) {
  control.value = text;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Makes one kept choice of all the radio buttons with the class `name`.
 * @param {string} name
 * @param {string} usual
 * @param {() => void} changed
 */
export function choice(name, usual, changed) {
  const buttons = /** @type {HTMLInputElement[]} */ (all(`input.${name}`));
  const get = () => recall(name) ?? usual;
  const show = () => {
    for (const button of buttons) button.checked = button.value === get();
  };
  /** @param {string} value */
  const set = (value) => {
    remember(name, value);
    show();
    changed();
  };
  for (const button of buttons) button.onchange = () => set(button.value);
  show();
  return { get, set };
}
