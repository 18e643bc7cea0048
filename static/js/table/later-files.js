// The page comes with only the styles and scripts that its scene needs, so that joining is quick.
// The others follow at the first press, or as soon as the scene needs more. A rule set's wait
// until the page names it: the campaign uses it, or a scene or a panel of it is showing.

import { afterPush, afterRedraw, table } from "./connection.js";

const drawn = () => `${document.querySelector("#heading [data-kind]")?.dataset.kind} ${!document.querySelector("#board [data-place]")}`;
const first = drawn();

let hasBegun = false;

function load() {
  hasBegun = true;
  const naming = ["bar", "heading", "panel"].map((id) => document.getElementById(id).querySelector("[data-rule-sets]"));
  const named = naming.flatMap((each) => each?.dataset.ruleSets.split(" ") ?? []);
  for (const waiting of document.head.querySelectorAll("template.later-files")) {
    if (!waiting.dataset.of || named.includes(waiting.dataset.of)) waiting.replaceWith(document.importNode(waiting.content, true));
  }
}

for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, load, { once: true, capture: true });
afterPush(() => (hasBegun || drawn() !== first) && load());

// Tips explain the table, which can be played without them.
table.addEventListener("pushed", () => import("../prose/tips.js"), { once: true });

// Many tables never write a [[link]].
const LINK = "a[data-name]";
const watcher = new MutationObserver((changes) => loadLinks(changes.flatMap(({ addedNodes }) => [...addedNodes])));

function loadLinks(nodes) {
  if (!nodes.some((node) => node.matches?.(LINK) || node.querySelector?.(LINK))) return;
  watcher.disconnect();
  import("../prose/links.js");
}

watcher.observe(table, { childList: true, subtree: true });
loadLinks([table]);

// Nor do they split the party.
const SPLIT = ".scene-tabs, [data-where]";
afterRedraw((element) => (element.matches(SPLIT) || element.querySelector(SPLIT)) && import("../scenes/switching.js"));

let completion;
table.addEventListener("input", async ({ target }) => {
  if (!target.matches("textarea, input[type=text], input:not([type])")) return;
  if (/\[\[|@/.test(target.value)) completion ??= import("../prose/completion.js");
  (await completion)?.complete(target);
});
