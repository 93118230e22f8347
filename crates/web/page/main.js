// Starts the page, and shows the one view that the address names.

import { startLineButtons } from "./boxes.js";
import { all, element } from "./dom.js";
import { showLesson, startLessons } from "./lessons.js";
import { startOwnInput } from "./own-input.js";
import { leavePlace, startPlaces, takePlace } from "./place.js";
import { startSmallDeck } from "./small-deck.js";
import { showStarter } from "./starters.js";
import { startTakeaways } from "./takeaway.js";
import { lacking } from "./tutor.js";

/** @param {boolean} takeFocus */
function showView(takeFocus) {
  leavePlace();
  const name = location.hash.slice(1) || "start";
  const sections = all("[data-views]");
  const named = sections.filter((section) => section.dataset.views?.split(" ").includes(name));
  // Any other name is a lesson's.
  const visible = named.length && name !== "lesson" ? named : [element("lesson")];
  for (const section of sections) section.hidden = !visible.includes(section);
  const announce = () => {
    const [heading] = all("section:not([hidden]) h2");
    document.title = `${heading?.textContent} - Slam Shuffle`;
    takePlace(() => {
      if (takeFocus) heading?.focus({ preventScroll: true });
    });
  };
  if (visible === named) announce();
  else showLesson(name, announce);
}

if (lacking.length) {
  element("lacking").textContent =
    `This browser lacks ${lacking.join(" and ")}, which the page needs. ` +
    "It works from Chrome 97, Firefox 113 and Safari 16.4 on, unless a setting turns that off.";
  element("lacking").hidden = false;
} else {
  document.onsubmit = (event) => event.preventDefault();
  document.addEventListener("click", ({ target }) => {
    // A link to the view that is shown changes no address, but still leads to its top.
    if (target instanceof Element && target.closest("a")?.hash === location.hash) scrollTo(0, 0);
  });
  window.onhashchange = () => showView(true);
  startPlaces();
  startLineButtons();
  startTakeaways();
  startLessons();
  showStarter();
  startOwnInput();
  startSmallDeck();
  showView(false);
}
