// Gets text into the boxes, from a file or the clipboard, and leads to a line in one.

import { box, onClickOf } from "./dom.js";
import { recall, remember, type } from "./memory.js";
import { complain, isTooLarge, MOST_BYTES, TOO_LARGE } from "./tutor.js";

/**
 * Passes on the text of `file`, if it has some and is within the limit.
 * @param {File | undefined} file
 * @param {HTMLElement} output
 * @param {(text: string) => void} take
 */
export function load(file, output, take) {
  if (!file) return;
  if (file.size > MOST_BYTES) return complain(output, TOO_LARGE);
  const reader = new FileReader();
  reader.onload = () => {
    const text = String(reader.result);
    if (isTooLarge(text)) complain(output, TOO_LARGE);
    else if (!text.trim()) complain(output, `${file.name} is empty`);
    else take(text);
  };
  reader.onerror = () => complain(output, `cannot read ${file.name}`);
  reader.readAsText(file); // A byte-order mark selects UTF-16.
}

/**
 * Lets `button` put back what a file or the sample took the place of, and returns a function that
 * replaces the text. What was typed is always kept, and a file only if nothing is kept yet.
 * @param {HTMLTextAreaElement} area
 * @param {HTMLElement} button
 * @param {() => boolean} isWorthKeeping Whether the text in the box is, if it was not typed.
 */
export function replaceable(area, button, isWorthKeeping) {
  const [keptKey, loadedKey] = [`replaced-${area.id}`, `loaded-${area.id}`];
  const isTyped = () => area.value.trim() !== "" && !recall(loadedKey);
  const showButton = () => {
    button.hidden = [null, "", area.value].includes(recall(keptKey));
  };
  area.addEventListener("input", () => {
    remember(loadedKey, "");
    showButton();
  });
  button.onclick = () => {
    const kept = recall(keptKey) ?? "";
    remember(keptKey, isTyped() ? area.value : "");
    type(area, kept);
    area.focus({ preventScroll: true });
  };
  showButton();

  /** @param {string} text */
  return (text) => {
    if (isTyped() || (!recall(keptKey) && isWorthKeeping())) remember(keptKey, area.value);
    type(area, text);
    remember(loadedKey, "yes");
  };
}

/**
 * @param {HTMLTextAreaElement} area
 * @param {HTMLElement} output
 */
export function refuseFloods(area, output) {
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

export function startLineButtons() {
  onClickOf("line", (number, button) => {
    const area = box(button.dataset.box ?? "");
    const lines = area.value.split("\n");
    const index = Number(number) - 1;
    const start = lines.slice(0, index).reduce((length, line) => length + line.length + 1, 0);
    area.focus();
    area.setSelectionRange(start, start + (lines[index] ?? "").length);
    area.scrollTop = (area.scrollHeight * (index + 0.5)) / lines.length - area.clientHeight / 2;
  });
}
