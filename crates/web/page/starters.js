// Shows the starter program in the language that is chosen.

import { element } from "./dom.js";
import { choice } from "./memory.js";
import { ask } from "./tutor.js";

const language = choice("language", "Python", showStarter);

export function showStarter() {
  ask(element("starter"), "starter", [language.get()]);
}
