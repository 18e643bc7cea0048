// A panel takes the scene's place. A request opens it, and pushes then keep it up to date.

import { afterPush, ask, measureAfterPush, table } from "../connection.js";
import { sceneOn } from "../scene.js";
import { showScene, showTab } from "../tabs.js";

const holder = document.getElementById("panel");
const viewingAs = new URLSearchParams(location.search).get("as");
const STARTERS = ["cut-to", "move-on", "improvise"];
let opener;
let scene = sceneOn();
let watched; // the address that the socket has been told of

const address = () => holder.firstElementChild?.dataset.address;

function watch() {
  if (watched === address()) return;
  watched = address();
  ask({ panel: JSON.parse(watched ?? "{}") });
}

function markCurrent() {
  const key = holder.firstElementChild?.dataset.key ?? "";
  // For styles, as in tabs.js.
  if (!key) delete table.dataset.panel;
  else if (table.dataset.panel !== key) table.dataset.panel = key;
  for (const tab of table.querySelectorAll("#bar [data-opens]")) {
    const current = tab.dataset.opens === (key === "plot" ? "casebook" : key.split("-")[0]) ? "page" : null;
    if (tab.ariaCurrent !== current) tab.ariaCurrent = current;
  }
}

function closePanel() {
  if (address()) holder.parentElement.scrollTop = 0;
  holder.replaceChildren();
  watch();
  markCurrent();
}

// A new socket knows of no panel.
table.addEventListener("connected", () => {
  watched = undefined;
  watch();
});

table.addEventListener("htmx:after:settle", ({ target }) => {
  if (target !== holder) return;
  watch();
  markCurrent();
});
afterPush(markCurrent);

// A new scene is read from its top.
measureAfterPush(() => {
  if (scene !== sceneOn() && !address()) holder.parentElement.scrollTop = 0;
  scene = sceneOn();
});

// Whoever starts a scene wants to see it. So does whoever confronts on a phone, which has no log in sight to give the answer.
const isPhone = () => table.querySelector(".tabs").getClientRects().length > 0;
const needsScene = (command) => STARTERS.includes(command) || (command === "confront" && isPhone());

for (const type of ["saved", "sent"]) {
  table.addEventListener(type, ({ detail }) => {
    if (!needsScene(detail.command)) return;
    closePanel();
    showScene();
  });
}

table.addEventListener("click", ({ target }) => {
  if (target.closest("[data-close-panel]")) {
    closePanel();
    opener?.focus();
  }
  const link = target.closest("[data-keeps-view]");
  if (link) link.search = location.search;
});

table.querySelector('.tabs [value="scene"]').addEventListener("click", closePanel);

table.addEventListener("htmx:config:request", ({ detail }) => {
  if (viewingAs) detail.ctx.request.body.set("as", viewingAs);
});

table.addEventListener("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
  const { sourceElement, target, response } = ctx;
  if (!response) {
    // A push may be for a panel that has been closed, or replaced, since it was sent.
    const isStale = (task) => task.target === holder && (task.fragment.firstElementChild?.dataset.address ?? address() ?? "") !== address();
    if (tasks.some(isStale)) tasks.splice(tasks.findIndex(isStale), 1);
    return;
  }
  if (target !== holder) return;
  document.getElementById("dialog").close();
  showTab("scene");
  if (!sourceElement.matches("input")) holder.parentElement.scrollTop = 0;
  if (holder.contains(sourceElement)) return;
  opener = sourceElement;
  holder.parentElement.focus({ preventScroll: true });
});
