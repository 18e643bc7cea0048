// When the control that has the focus goes, its part of the table takes it. No other control
// does, so that a second press of Enter cannot make a move that was never read.

import { table } from "../connection.js";

const PARTS = "dialog, .dock, .scene, .log-scroll, .side, .topbar";
const scene = table.querySelector(".scene");
let last;
let part;
let meant;

const isUsable = (element) => element?.isConnected && !element.disabled && element.getClientRects().length > 0;

/** A morph can hand a button on to another command. */
function meaningOf(control) {
  const { command, about } = control.closest(".dock [data-command]")?.dataset ?? {};
  return `${command} ${about}`;
}

function keep() {
  if (!last || ![last, document.body].includes(document.activeElement)) return;
  if (isUsable(last) && meaningOf(last) === meant) {
    if (document.activeElement !== last) last.focus({ preventScroll: true }); // A morph moved it.
    return;
  }
  const { piece } = last.dataset;
  const twin = piece ? table.querySelector(`[data-piece="${piece}"]`) : document.getElementById(last.id);
  [twin !== last && twin, part, scene, table.querySelector(".tabs :checked")].find(isUsable)?.focus({ preventScroll: true });
}

function follow(target) {
  [last, part, meant] = [target, target.closest(PARTS), meaningOf(target)];
}

table.addEventListener("focusin", ({ target }) => follow(target));
if (table.contains(document.activeElement)) follow(document.activeElement);

// Whoever clicks or taps elsewhere, or puts a phone's keyboard away, has let go of the focus.
table.addEventListener("pointerdown", () => (last = undefined));
table.addEventListener("focusout", ({ target }) => {
  if (target.matches("input, textarea")) setTimeout(() => {
    if (last === target && isUsable(target) && document.activeElement !== target) last = undefined;
  });
});

new MutationObserver(keep).observe(table, { childList: true, subtree: true, attributeFilter: ["hidden", "open", "data-command", "data-about"] });
table.addEventListener("sent", keep); // The move closes, which can hide its tab by style alone.
