// Tips, and modules that many tables never need, each loaded at the first sign that this one does.

import { afterRedraw, table } from "../connection.js";

import("../../prose/tips.js"); // No press need wait for these.

// A [[link]].
const LINK = "a[data-name]";
const watcher = new MutationObserver((changes) => loadLinks(changes.flatMap(({ addedNodes }) => [...addedNodes])));

function loadLinks(nodes) {
  if (!nodes.some((node) => node.matches?.(LINK) || node.querySelector?.(LINK))) return;
  watcher.disconnect();
  import("../../prose/links.js");
}

watcher.observe(table, { childList: true, subtree: true });
loadLinks([table]);

// A split party.
const SPLIT = ".scene-tabs, [data-where]";
afterRedraw((element) => (element.matches(SPLIT) || element.querySelector(SPLIT)) && import("../../scenes/switching.js"));

// A name that is being typed.
let completion;
table.addEventListener("input", async ({ target }) => {
  if (!target.matches("textarea, input[type=text], input:not([type])")) return;
  if (/\[\[|@/.test(target.value)) completion ??= import("../../prose/completion.js");
  (await completion)?.complete(target);
});
