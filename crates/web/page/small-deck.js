// Redraws the small deck as its fields change.

import { refuseFloods } from "./boxes.js";
import { all, box, element, field, onClickOf } from "./dom.js";
import { choice, keep, type } from "./memory.js";
import { ask, clear } from "./tutor.js";

const picture = choice("picture", "once", play);
const numberFields = ["cards", "times", "card"].map(field);

function play() {
  const [scenes, mishap] = [element("scenes"), element("mishap")];
  const texts = [box("techniques").value, ...numberFields.map((it) => it.value), picture.get()];
  ask(mishap, "play", texts, (html) => {
    const isPicture = html.includes("<figure");
    // The last good picture stays, so that the page does not jump while a line is half typed.
    scenes.classList.toggle("stale", !isPicture);
    if (!isPicture) {
      mishap.innerHTML = html;
      return;
    }
    const scrolled = all(".wide", scenes).map((wide) => wide.scrollLeft);
    clear(mishap);
    scenes.innerHTML = html;
    for (const [index, wide] of all(".wide", scenes).entries()) wide.scrollLeft = scrolled[index];
    const news = all("figcaption p:not(.equation)", all("figure", scenes)[0]).at(-1);
    if (scrolled.length) element("redrawn").textContent = news?.textContent ?? "";
  });
}

export function startSmallDeck() {
  for (const control of [box("techniques"), ...numberFields]) {
    keep(control);
    control.oninput = play;
  }
  refuseFloods(box("techniques"), element("mishap"));
  onClickOf("card", (card, clicked) => {
    if (element("scenes").contains(clicked)) type(field("card"), card);
  });
  play();
}
