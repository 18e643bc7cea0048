// The page comes with only the styles and scripts that its scene needs, so that joining is quick.
// The others follow at the first press, or as soon as the scene needs more.

import { afterPush, table } from "./connection.js";

const drawn = () => `${document.querySelector("#heading [data-kind]")?.dataset.kind} ${!document.querySelector("#board [data-place]")}`;
const first = drawn();

function load() {
  for (const waiting of document.head.querySelectorAll("template.later-files")) {
    waiting.replaceWith(document.importNode(waiting.content, true));
  }
}

for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, load, { once: true, capture: true });
afterPush(() => drawn() !== first && load());

// Many tables never write a [[link]].
const watcher = new MutationObserver(loadLinks);

function loadLinks() {
  if (!table.querySelector("a[data-name]")) return;
  watcher.disconnect();
  import("../prose/links.js");
}

watcher.observe(table, { childList: true, subtree: true });
loadLinks();

let completion;
table.addEventListener("input", async ({ target }) => {
  if (!target.matches("textarea, input[type=text], input:not([type])")) return;
  if (target.value.includes("[[")) completion ??= import("../prose/completion.js");
  (await completion)?.complete(target);
});
