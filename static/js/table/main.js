// What it takes to read the table, see pushes, and send a line or a move. A slow line fetches six
// files a round trip, so all others wait in the <template>s of the page's head.

import { afterPush, table } from "./connection.js";
import "./commands.js";
import "./dock.js";
import "./forms.js";
import "./log.js";
import "./composer.js";
import "./tabs.js";
import "./placement.js";

const load = (template) => template.replaceWith(document.importNode(template.content, true));

// The modules of later/ follow at once.
addEventListener("DOMContentLoaded", () => {
  load(document.getElementById("later-modules"));
  document.getElementById("later-main").addEventListener("error", () => (document.getElementById("incomplete").hidden = false));
});

// The rest follow at the first press, or as soon as the scene needs more. A rule set's files wait
// until the page names it: the campaign uses it, or a scene or a panel of it is showing.
const drawn = () => `${document.querySelector("#heading [data-kind]")?.dataset.kind} ${!document.querySelector("#board [data-place]")}`;
const first = drawn();
let hasBegun = false;

function loadRest() {
  hasBegun = true;
  const naming = ["bar", "heading", "panel"].map((id) => document.getElementById(id).querySelector("[data-rule-sets]"));
  const named = naming.flatMap((each) => each?.dataset.ruleSets.split(" ") ?? []);
  for (const waiting of document.head.querySelectorAll("template.later-files")) {
    if (!waiting.dataset.of || named.includes(waiting.dataset.of)) load(waiting);
  }
}

for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, loadRest, { once: true, capture: true });
afterPush(() => (hasBegun || drawn() !== first) && loadRest());

htmx.process(table); // before early.js makes the presses that it kept
