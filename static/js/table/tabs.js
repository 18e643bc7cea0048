// Which parts of the table show: a phone's tab, the GM's pane, a player's sheet on a desktop, and a pause.
// Styles read them from attributes, since `:has()` on the whole table restyles it at every push.

import { afterPush, table } from "./connection.js";

const side = table.querySelector(".side");
const drawer = document.getElementById("drawer");
const menu = document.getElementById("menu");
const checked = (name) => table.querySelector(`[name=${name}]:checked`)?.value ?? "";

function apply() {
  table.dataset.tab = checked("tab");
  side.dataset.pane = checked("pane");
  side.toggleAttribute("data-open", Boolean(drawer?.checked));
}

export function showTab(name) {
  const tab = table.querySelector(`.tabs [value="${name}"]`);
  if (tab.checked) return;
  tab.checked = true;
  tab.dispatchEvent(new Event("change", { bubbles: true }));
}

/** With the GM's notes for it. */
export function showScene() {
  const pane = side.querySelector("[name=pane][value=scene]");
  if (pane) pane.checked = true;
  apply();
  showTab("scene");
}

/** Brings a control into view, wherever it is kept. */
export function reveal(control) {
  const pane = control.closest("[data-in-pane]")?.dataset.inPane;
  if (pane) side.querySelector(`[name=pane][value="${pane}"]`).checked = true;
  if (menu.contains(control)) menu.open = true;
  apply();
  if (control.getClientRects().length) return;
  showTab(side.contains(control) ? "sheet" : control.closest(".talk") && !control.closest(".composer") ? "log" : "scene");
}

table.addEventListener("change", ({ target }) => target.matches("[name=tab], [name=pane], #drawer") && apply(), { capture: true });

// The menu closes on Escape, on a press elsewhere, and when it has opened something.
table.addEventListener("click", ({ target }) => {
  if (menu.open && (!menu.contains(target) || target.closest("a, button"))) menu.open = false;
});
menu.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  menu.open = false;
  menu.firstElementChild.focus();
});

afterPush(() => table.toggleAttribute("data-paused", Boolean(document.getElementById("pause").querySelector(".paused"))));
apply(); // A browser may have restored the choices.
