// Gets text into the boxes, from a file or the clipboard, and leads to a line in one.

import { box, onClickOf } from "./dom.js";
import { recall, remember, type } from "./memory.js";
import { complain, isTooLarge, MOST_BYTES, refuseSize } from "./tutor.js";

/**
 * Passes on the text of `file`, if it has some and is within the limit.
 * @param {File | undefined} file
 * @param {HTMLElement} output
 * @param {string} kept What to add to a refusal, about the text that is there already.
 * @param {(text: string) => void} take
 */
export function load(file, output, kept, take) {
  if (!file) return;
  /** @param {string} [message] Without one, the file is too large. */
  const refuse = (message) => {
    if (message) complain(output, message);
    else refuseSize(output);
    output.firstElementChild?.append(kept);
  };
  if (file.size > MOST_BYTES) return refuse();
  const reader = new FileReader();
  reader.onload = () => {
    const text = String(reader.result);
    if (isTooLarge(text)) refuse();
    else if (!text.trim()) refuse(`${file.name} is empty`);
    else take(text);
  };
  reader.onerror = () => refuse(`cannot read ${file.name}`);
  reader.readAsText(file); // A byte-order mark selects UTF-16.
}

/**
 * Lets `button` put back what a file or the sample took the place of, and returns a function that
 * replaces the text. Each press goes one text further back, and round again, so that none is lost.
 * @param {HTMLTextAreaElement} area
 * @param {HTMLElement} button
 */
export function replaceable(area, button) {
  const key = `replaced-texts-${area.id}`;
  /** @returns {string[]} The texts that are not in the box, the last to be replaced first. */
  const kept = () =>
    JSON.parse(recall(key) ?? "[]").filter((/** @type {string} */ it) => it !== area.value);
  const current = () => (area.value.trim() && area.value !== recall("sample") ? [area.value] : []);
  const label = button.textContent;
  const showButton = () => {
    const [next] = kept();
    button.hidden = next === undefined;
    const [firstLine] = (next ?? "").trim().split("\n");
    button.textContent = `${label}: “${firstLine.slice(0, 22).trim()}…”`;
  };
  area.addEventListener("input", showButton);
  button.onclick = () => {
    const [last, ...earlier] = kept();
    remember(key, JSON.stringify([...earlier, ...current()]));
    type(area, last);
    area.focus({ preventScroll: true });
  };
  showButton();

  /** @param {string} text */
  return (text) => {
    remember(key, JSON.stringify([...current(), ...kept()]));
    type(area, text);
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
    refuseSize(output);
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
