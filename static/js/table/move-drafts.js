// A move's form is as it was left: after a push, and after being withdrawn for a while. One that
// has been written in outlives the page too.

import { draftKeys, forgetDraft, keepDraft, readDraft } from "../drafts.js";
import { table } from "./connection.js";
import { audienceOf, sceneOn } from "./scene.js";

export const TYPED = "textarea, input:not([type])";
const FORM = "form.form[data-command]";
const FIELD = "input:not([type=hidden]), select, textarea";
const STORED = `${document.getElementById("composer").dataset.draft}:move:`;

// By keyOf: the fields that were changed, and the audiences that any words were typed for.
const drafts = new Map(draftKeys(STORED).map((key) => [key.slice(STORED.length), readDraft(key)]));
const seen = new WeakMap(); // a form → the key that it last had
const sending = new Map(); // by command
let opened; // the key of the move that was left open

/** A move is about one turn or moment, and is offered anew for the next. Its draft outlasts that. */
function commonKeyOf(form) {
  const { command, about } = form.dataset;
  return `${command} ${form.closest("#moves") ? sceneOn() : about}`;
}

/** Where the dock offers one command for several characters or things, each tab names its own. */
export function keyOf(form) {
  const subject = tabOf(form)?.dataset.subject;
  return subject ? `${commonKeyOf(form)} ${subject}` : commonKeyOf(form);
}

const formsIn = (region) => [...region.querySelectorAll(FORM)];
export const formFor = (key) => formsIn(table).find((form) => keyOf(form) === key);
export const isField = (element) => element.matches(FIELD) && Boolean(element.form?.matches(FORM));
const tabOf = (form) => form.previousElementSibling?.querySelector("[name=move]");
const slotOf = ({ type, name, value }) => (type === "checkbox" ? `${name}=${value}` : name);
const hasStrayTick = (form) => [...form.querySelectorAll("input")].some((box) => box.checked !== box.defaultChecked);
const hasWords = (form) => [...form.querySelectorAll(TYPED)].some(isChanged);

function isChanged(field) {
  if (field.type === "radio") return field.checked && !field.defaultChecked;
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  return !field.options && field.value !== field.defaultValue;
}

/** Whatever follows a form's fields, such as its odds, listens for this. */
const announceChange = (form) => form.dispatchEvent(new Event("change", { bubbles: true }));

/** A move with no words in it is meant for whoever was there when it was pressed. */
export function meantFor(form) {
  const typedFor = hasWords(form) ? drafts.get(keyOf(form))?.typedFor : undefined;
  return (typedFor ?? [audienceOf(form)]).map((audience) => JSON.parse(audience));
}

export function keep(field, key = keyOf(field.form)) {
  const draft = drafts.get(key) ?? { values: {} };
  draft.values[slotOf(field)] = field.type === "checkbox" ? field.checked : field.value;
  if (field.matches(TYPED)) {
    const audiences = new Set(draft.typedFor).add(audienceOf(field.form));
    draft.typedFor = hasWords(field.form) ? [...audiences] : undefined;
  }
  drafts.set(key, draft);
  if (draft.typedFor) keepDraft(STORED + key, draft);
  else forgetDraft(STORED + key);
}

function forget(key) {
  drafts.delete(key);
  forgetDraft(STORED + key);
  if (opened === key) opened = undefined;
  const form = formFor(key);
  if (!form) return;
  form.reset();
  announceChange(form);
  if (tabOf(form)) tabOf(form).checked = false;
}

/** Every field is set, since a morph hands inputs on to other choices along with their ticks. */
function fill(form, { values }) {
  const fields = [...form.querySelectorAll(FIELD)];
  for (const field of fields) {
    const kept = values[slotOf(field)];
    if (field.type === "checkbox") {
      field.checked = field.disabled ? field.defaultChecked : (kept ?? field.defaultChecked);
    } else if (field.type === "radio") {
      const picked = fields.find(({ name, value, disabled }) => name === field.name && value === kept && !disabled);
      field.checked = picked ? field === picked : field.defaultChecked;
    } else if (field.options) {
      if ([...field.options].some(({ value }) => value === kept)) field.value = kept;
    } else if (field.value !== (kept ?? field.defaultValue)) {
      field.value = kept ?? field.defaultValue;
    }
    if (kept !== undefined && !seen.has(form)) unfold(field);
  }
}

function unfold(field) {
  for (let fold = field.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

function restore(region) {
  for (const form of formsIn(region)) {
    const key = keyOf(form);
    // A morph can hand a form on to another live scene, with what was typed in it.
    if (seen.has(form) && seen.get(form) !== key) form.reset();
    if (key === opened && tabOf(form)) tabOf(form).checked = true;
    // A radio that has once lost its tick no longer follows the default that a morph gives it.
    if (drafts.has(key) || (seen.has(form) && hasStrayTick(form))) {
      fill(form, drafts.get(key) ?? { values: {} });
      announceChange(form);
    }
    seen.set(form, key);
  }
}

/** Earlier versions stored a draft without its subject. The first form of its command gets it. */
function adoptOlderDraft(form) {
  const [older, key] = [commonKeyOf(form), keyOf(form)];
  if (older === key || !drafts.has(older)) return;
  drafts.set(key, drafts.get(older));
  keepDraft(STORED + key, drafts.get(key));
  forget(older);
}

/** A script that opens or closes a move calls this. */
export function noteOpenMove() {
  const form = formsIn(table).find((each) => tabOf(each)?.checked);
  opened = form && keyOf(form);
}

// Ahead of a kind's own script, which may answer one choice with another.
addEventListener(
  "input",
  ({ target }) => {
    if (target.name === "move") noteOpenMove();
    else if (isField(target)) keep(target);
  },
  { capture: true },
);

// The answer comes with a push that may replace the forms, so which they were is noted beforehand.
table.addEventListener("submit", ({ target: form }) => {
  const moves = form.closest("#moves");
  const others = moves ? formsIn(moves).map((each) => [keyOf(each), each]) : [];
  sending.set(form.dataset.command, { key: keyOf(form), others });
});

table.addEventListener("sent", ({ detail: { command } }) => {
  if (!sending.has(command)) return;
  const { key, others } = sending.get(command);
  sending.delete(command);
  forget(key);
  // Whoever ends their own turn is done with its other moves, unless they had written in one.
  for (const [other, form] of others) if (!form.isConnected && !drafts.get(other)?.typedFor) forget(other);
});

table.addEventListener("htmx:after:settle", ({ target }) => restore(target));

// By then every script is listening for changes. Some may have been made while they loaded.
addEventListener("DOMContentLoaded", () => {
  formsIn(table).forEach(adoptOlderDraft);
  for (const field of table.querySelectorAll(FIELD)) if (isField(field) && isChanged(field)) keep(field);
  noteOpenMove();
  opened ??= formsIn(table).filter(tabOf).map(keyOf).find((key) => drafts.has(key));
  restore(table);
});
