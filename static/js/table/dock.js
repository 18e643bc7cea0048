// The dock: odds that follow the choices, moves that open and close, and shortcuts from the board.

import { submissionOf } from "./commands.js";
import { afterPush, ask, table } from "./connection.js";
import { keep, noteOpenMove } from "./move-drafts.js";

const [dock, side, stage] = [".dock", ".side", ".stage"].map((part) => table.querySelector(part));
const forecasts = new WeakMap(); // form → the latest question about it

export async function refreshForecast(form, sent = submissionOf(form)) {
  if (!form.querySelector(".forecast")) return;
  const asking = ask({ sent, preview: true });
  forecasts.set(form, asking);
  const { forecast } = await asking;
  const slot = form.querySelector(".forecast");
  if (slot && forecast !== undefined && forecasts.get(form) === asking) slot.innerHTML = forecast;
}

function followChoice({ target }) {
  const form = target.closest("form[data-command]");
  if (form) refreshForecast(form);
}

table.addEventListener("change", followChoice);

// A number fires no "change" until it loses the focus.
table.addEventListener("input", (event) => {
  if (event.target.type === "number" && event.target.validity.valid) followChoice(event);
});

// A refusal may no longer hold once the board has changed.
table.addEventListener("htmx:after:settle", ({ target }) => {
  if (target.id !== "board") return;
  for (const error of dock.querySelectorAll("[data-error]")) error.textContent = "";
});

table.addEventListener("sent", ({ target: form }) => {
  if (form.closest(".dock")) form.previousElementSibling?.querySelector("[name=move]")?.focus();
});

// Pressing the open move again closes it.
let openBefore;
table.addEventListener("pointerdown", () => (openBefore = table.querySelector("[name=move]:checked")));
table.addEventListener("click", ({ target }) => {
  if (target === openBefore) {
    target.checked = false;
    noteOpenMove();
  }
  openBefore = null;
  const shortcut = target.closest("[data-move]");
  if (shortcut) openMove(shortcut.dataset);
});

function choiceFor({ move, field, value }) {
  const form = table.querySelector(`#moves form[data-command="${move}"]`);
  return [...(form?.elements ?? [])].find((each) => each.name === field && each.value === value);
}

function openMove(shortcut) {
  const choice = choiceFor(shortcut);
  table.querySelector(`[name=move][value="${shortcut.move}"]`).checked = true;
  noteOpenMove();
  choice.checked = true;
  keep(choice);
  choice.dispatchEvent(new Event("change", { bubbles: true }));
  choice.form.querySelector(".primary").focus();
}

afterPush(() => {
  for (const shortcut of [side, stage].flatMap((part) => [...part.querySelectorAll("[data-move]")])) {
    shortcut.toggleAttribute("hidden", !choiceFor(shortcut.dataset));
  }
});

// For styles, as in tabs.js.
const markOpenMove = () => table.toggleAttribute("data-move-open", Boolean(dock.querySelector(".move :checked")));
for (const type of ["change", "click", "sent"]) table.addEventListener(type, markOpenMove);
afterPush(markOpenMove);
