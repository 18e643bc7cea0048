// On hover, focus or tap, a term explains itself and a barred choice says why it is barred.

import { afterPush, table } from "../table/connection.js";
import { refreshIfLoose } from "../table/later/glossary.js";
import { rangeOf, termsIn } from "./terms.js";

const REST = 400; // milliseconds that the mouse must stay
const GAP = 8;
const CONTROL = "label, button, summary";
const BARRED = "label[title]:has(:disabled), button[title]:disabled, .barred[title]:not([title=''])";

const tip = document.getElementById("tip");
let anchor;
let wanted;
let timer;
let navigating = false;

const make = (tag, ...children) => {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
};

function isAt(box, { clientX: x, clientY: y }, slack = 0) {
  return x >= box.left - slack && x <= box.right + slack && y >= box.top - slack && y <= box.bottom + slack;
}

function explanations(terms) {
  return [...new Set(terms.flatMap(({ meanings }) => meanings))].map(({ entry, chapter, inPlay }) => {
    const name = make("b", entry.querySelector("dt").textContent, inPlay ? "" : ` (${chapter})`);
    return make("p", name, ": ", ...entry.querySelector("dd").cloneNode(true).childNodes);
  });
}

const reason = (barred) => make("p", make("b", (barred.querySelector("b") ?? barred).textContent.trim()), `: ${barred.title}`);

/** What there is to say about the place that a pointer is at. A chip counts as a whole. */
function linesAt(event) {
  const { target } = event;
  const near = [target.closest(BARRED), ...target.querySelectorAll(":scope > button[title]:disabled")];
  const barred = near.find((each) => each && isAt(each.getBoundingClientRect(), event));
  if (barred) return [reason(barred)];
  const control = target.closest(CONTROL);
  if (control?.matches(".chips label, .move")) return explanations([...termsIn(control)]);
  const slack = event.pointerType === "mouse" ? 1 : GAP;
  const isUnder = (term) => [...rangeOf(term).getClientRects()].some((box) => isAt(box, event, slack));
  return explanations([...termsIn(target)].filter(isUnder).slice(0, 1));
}

/** The keyboard cannot reach a barred choice or a row's name, so its neighbours speak for them. */
function linesFor(focused) {
  const own = focused.closest(`${CONTROL}, .entry`);
  if (!own) return [];
  const group = own.closest(".pair, .buttons");
  const name = group?.querySelector(".name");
  const badges = own.matches(".member") ? own.parentElement : null;
  const terms = [own, name, badges].flatMap((each) => (each ? [...termsIn(each)] : []));
  const barred = own.matches(BARRED) ? [own] : [...(group?.querySelectorAll(BARRED) ?? [])];
  return [...barred.map(reason), ...explanations(terms)];
}

function show(element, lines, clearOf = element) {
  hide();
  if (!lines.length || !element.isConnected) return;
  anchor = element;
  tip.replaceChildren(...lines);
  // Whatever is outside an open dialog is inert.
  (element.closest("dialog") ?? table.querySelector("main")).append(tip);
  tip.hidden = false;
  element.setAttribute("aria-describedby", tip.id);
  const { left } = element.getBoundingClientRect();
  const { top, bottom } = clearOf.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = tip;
  const y = top - height >= 2 * GAP ? top - height - GAP : Math.min(bottom + GAP, innerHeight - height - GAP);
  tip.style.left = `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`;
  tip.style.top = `${Math.max(GAP, y)}px`;
}

function hide() {
  clearTimeout(timer);
  tip.hidden = true;
  anchor?.removeAttribute("aria-describedby");
  anchor = undefined;
}

async function showAt(event, clearOf) {
  if (linesAt(event).length) await refreshIfLoose();
  show(event.target, linesAt(event), clearOf);
}

table.addEventListener("pointermove", (event) => {
  if (event.pointerType !== "mouse" || event.buttons) return;
  if (anchor && isAt(tip.getBoundingClientRect(), event, GAP + 1)) return;
  const words = linesAt(event).map((line) => line.textContent).join();
  if (words === wanted) return;
  wanted = words;
  hide();
  if (words) timer = setTimeout(() => showAt(event), REST);
});

table.addEventListener("pointerdown", ({ target }) => {
  navigating = false;
  if (!tip.contains(target)) hide();
});
tip.addEventListener("click", hide);

// The tap still does what it does, and the tip keeps off the choices that may be tapped next.
table.addEventListener("pointerup", (event) => {
  const { target, pointerType } = event;
  if (pointerType === "mouse" || tip.contains(target)) return;
  if (target.closest("button:enabled:not(.face), summary, label.pair")) return;
  timer = setTimeout(() => showAt(event, target.closest(".dock") ?? target.closest(".pair") ?? target), 50);
});

addEventListener(
  "keydown",
  (event) => {
    navigating = event.key === "Tab" || event.key.startsWith("Arrow");
    if (event.key === "Escape" && anchor) event.preventDefault(); // The dialog stays open.
    if (event.key !== "Shift") hide();
  },
  { capture: true },
);

table.addEventListener("focusin", ({ target }) => {
  if (!navigating) return;
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
  show(target, linesFor(target), target.closest(".dock") ?? target);
});
table.addEventListener("focusout", ({ target }) => target === anchor && hide());
addEventListener("resize", hide);
table.addEventListener("wheel", hide, { passive: true });
afterPush(() => anchor && !anchor.isConnected && hide());
