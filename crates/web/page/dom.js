// Finds the page's elements, with their types.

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
export const element = (id) => byId(id, HTMLElement);
/** @param {string} id */
export const field = (id) => byId(id, HTMLInputElement);
/** @param {string} id */
export const box = (id) => byId(id, HTMLTextAreaElement);

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * Scrolls just as far as it takes to see `output`.
 * @param {HTMLElement} output
 */
export const reveal = (output) => output.scrollIntoView({ block: "nearest" });

/**
 * Acts on a click of anything that has this `data-` attribute, now or later.
 * @param {string} name
 * @param {(value: string, clicked: HTMLElement) => void} action
 */
export function onClickOf(name, action) {
  document.addEventListener("click", ({ target }) => {
    const value = target instanceof HTMLElement ? target.dataset[name] : undefined;
    if (value !== undefined) action(value, /** @type {HTMLElement} */ (target));
  });
}
