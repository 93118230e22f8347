// Keeps the visitor's place in each entry of the tab's history: the scroll, and the focus.
// The browser cannot, because a view is filled in only after it has tried.

import { all } from "./dom.js";
import { recall, remember } from "./memory.js";
import { whenIdle } from "./tutor.js";

/** The key of the entry that is shown. It is empty until that is back in its place. */
let entry = "";
/** @type {HTMLElement | undefined} */
let focused;

const focusable = () =>
  all("a, button, input, textarea, summary, [tabindex]").filter((it) => !it.closest("[hidden]"));

/** Notes the place in the entry that is being left. */
export function leavePlace() {
  const focus = focused ? focusable().indexOf(focused) : -1;
  if (entry) remember(entry, `${scrollY} ${focus}`);
  entry = "";
}

/**
 * Goes back to the place in this entry once its view is filled in. A new entry starts at the top.
 * @param {() => void} startAnew
 */
export function takePlace(startAnew) {
  if (!history.state) history.replaceState(`place-${Date.now()}-${Math.random()}`, "");
  const key = history.state;
  const place = recall(key)?.split(" ").map(Number);
  if (!place) {
    entry = key;
    scrollTo(0, 0);
    return startAnew();
  }
  whenIdle(() => {
    if (history.state !== key) return;
    const [top, focus] = place;
    entry = key;
    focusable()[focus]?.focus({ preventScroll: true });
    scrollTo(0, top);
  });
}

export function startPlaces() {
  history.scrollRestoration = "manual";
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) focused = target;
  });
  window.onpagehide = leavePlace;
  window.onpageshow = ({ persisted }) => {
    if (persisted) takePlace(() => {});
  };
}
