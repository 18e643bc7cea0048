// While a move's form is withdrawn the focus waits in the dock (see focus.js), and then goes back.

import { afterPush, table } from "../connection.js";
import { formFor, isField, keep, keyOf, TYPED } from "../move-drafts.js";

const TYPING_PAUSE = 2000; // milliseconds
const dock = table.querySelector(".dock");
let left; // the field that has the focus, or had it when its form went
let typedAt = -Infinity;

const isWaiting = () => left && !left.field.isConnected && document.activeElement === dock;

function follow(target) {
  if (target !== dock) left = isField(target) ? { field: target, key: keyOf(target.form) } : undefined;
}

table.addEventListener("focusin", ({ target }) => follow(target));
follow(document.activeElement);

// Whoever has sent the form, or clicked elsewhere, is done with the field.
table.addEventListener("submit", () => (left = undefined));
table.addEventListener("pointerdown", ({ target }) => target === left?.field || (left = undefined));

afterPush(() => {
  if (!isWaiting()) return;
  const { name, type, value, selectionStart, selectionEnd } = left.field;
  const isChoice = type === "radio" || type === "checkbox";
  const twin = [...(formFor(left.key)?.elements ?? [])].find((each) => each.name === name && (!isChoice || each.value === value));
  twin?.focus({ preventScroll: true });
  if (twin?.matches(TYPED)) twin.setSelectionRange(selectionStart, selectionEnd);
});

// Whoever was in mid-sentence types on. That goes into the draft, and not to the one-key shortcuts.
table.addEventListener("input", () => (typedAt = Date.now()));
dock.addEventListener("keydown", (event) => {
  const isLetter = [...event.key].length === 1 && !event.ctrlKey && !event.metaKey;
  if (!isLetter || !isWaiting() || !left.field.matches(TYPED) || Date.now() - typedAt > TYPING_PAUSE) return;
  event.preventDefault();
  event.stopPropagation();
  typedAt = Date.now();
  const { field, key } = left;
  field.setRangeText(event.key, field.selectionStart, field.selectionEnd, "end");
  keep(field, key);
});
