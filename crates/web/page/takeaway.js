// Lets the visitor copy or save a text that the page shows.

import { element, onClickOf } from "./dom.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  // With a type of text, a browser may add an ending of its own to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/**
 * @param {string} id
 * @param {HTMLElement} button
 */
async function copy(id, button) {
  const source = element(id);
  const words = button.textContent.replace(" ✓", "");
  try {
    await navigator.clipboard.writeText(source.textContent);
    button.textContent = `${words} ✓`;
  } catch {
    // The browser allows no copying here, so leave it one keystroke away.
    getSelection()?.selectAllChildren(source);
  }
}

export function startTakeaways() {
  onClickOf("copy", copy);
  onClickOf("download", (id, button) =>
    download(button.dataset.name ?? "", element(id).textContent),
  );
}
