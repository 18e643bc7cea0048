// What is typed into an editor is kept until it is saved, and is back when the editor is next opened.

import { forgetDraft, keepDraft, readDraft } from "./drafts.js";

const CHOICES = "[type=radio], [type=checkbox]";
const seen = new WeakSet();

const controlsOf = (form, name) => [...form.querySelectorAll(`:is(input, textarea)[name="${CSS.escape(name)}"]:not([type=file], [type=hidden])`)];
const wasOf = (form) => JSON.parse(form.elements.x_was.value);

/** What a control has when its field holds a value: whether it is ticked, or its text. */
function stateFor(control, value) {
  if (!control.matches(CHOICES)) return String(value);
  return typeof value === "boolean" ? value : [value].flat().includes(control.value);
}

function holds(control, value) {
  return stateFor(control, value) === (control.matches(CHOICES) ? control.checked : control.value);
}

function valueOf(controls, was) {
  if (!controls[0].matches(CHOICES)) return controls[0].value;
  const ticked = controls.filter(({ checked }) => checked).map(({ value }) => value);
  return typeof was === "boolean" ? ticked.length > 0 : ticked;
}

/** Each changed field goes with what it held at first, so that Save can merge later changes. */
function keep(form) {
  const changes = Object.entries(wasOf(form)).flatMap(([name, was]) => {
    const controls = controlsOf(form, name);
    return controls.every((control) => holds(control, was)) ? [] : [{ name, was, value: valueOf(controls, was) }];
  });
  if (!changes.some(({ value }) => typeof value === "string")) return forgetDraft(form.dataset.draft);
  keepDraft(form.dataset.draft, { changes, meantFor: form.querySelector("[name=x_meant_for]")?.value });
}

function restore(form, { changes, meantFor }) {
  const unsaved = changes.filter(({ name, value }) => !controlsOf(form, name).every((control) => holds(control, value)));
  if (!unsaved.length) return forgetDraft(form.dataset.draft);
  const hidden = [...form.querySelectorAll("[type=hidden]")].map((input) => [input, input.value]);
  const began = wasOf(form);
  for (const { name, was, value } of unsaved) {
    began[name] = was;
    for (const control of controlsOf(form, name)) {
      control[control.matches(CHOICES) ? "checked" : "value"] = stateFor(control, value);
      control.closest("details")?.setAttribute("open", "");
    }
  }
  form.elements.x_was.value = JSON.stringify(began);
  if (meantFor) form.elements.x_meant_for.value = meantFor;
  const notice = form.querySelector(".restored");
  const show = (restored) => {
    notice.hidden = !restored;
    form.dispatchEvent(new Event("change", { bubbles: true }));
  };
  notice.querySelector("button").addEventListener("click", () => {
    for (const [input, value] of hidden) input.value = value;
    form.reset();
    show(false);
  });
  show(true);
}

function takeUpEditors(root) {
  for (const form of root.querySelectorAll(".editor[data-draft]")) {
    if (seen.has(form)) continue;
    seen.add(form);
    for (const type of ["input", "change"]) form.addEventListener(type, () => keep(form));
    const draft = readDraft(form.dataset.draft);
    if ("sentBack" in form.dataset) keep(form);
    else if (draft) restore(form, draft);
  }
}

// If this Save is never answered, the next one tells the server what it held.
document.addEventListener("htmx:before:request", ({ target: form }) => {
  if (!form.matches(".editor[data-draft]")) return;
  const fields = [...new FormData(form)].filter(([name, value]) => !name.startsWith("x_") && typeof value === "string");
  const value = new URLSearchParams(fields).toString();
  const tries = [...form.querySelectorAll("[name=x_tried]")];
  if (tries.some((tried) => tried.value === value)) return;
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "x_tried", value }));
});

// An editor that is a page of its own comes back with its words if they were not saved.
document.addEventListener("submit", ({ target: form }) => {
  if (form.matches(".editor[data-draft]:not([hx-post])")) forgetDraft(form.dataset.draft);
});

document.addEventListener("saved", ({ detail }) => forgetDraft(detail.draft));
document.addEventListener("htmx:after:settle", ({ target }) => target.id === "log" || takeUpEditors(target));
takeUpEditors(document);
