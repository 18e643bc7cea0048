// The message box. Its draft outlives the page, along with its voice and whom it was typed for.

import { forgetDraft, keepDraft, readDraft } from "../drafts.js";
import { audienceOf } from "./audience.js";
import { report, submissionOf } from "./commands.js";
import { afterPush, table } from "./connection.js";
import { post } from "./outbox.js";

const composer = document.getElementById("composer");
const box = composer.elements.text;
const KEY = `${composer.dataset.draft}:message`;
const typedFor = new Set();
let returned = ""; // what has come back into the box since the last message was posted

const voices = () => [...composer.querySelectorAll("[name=voice]")];

function keep() {
  if (box.value) return keepDraft(KEY, { text: box.value, voice: new FormData(composer).get("voice"), audiences: [...typedFor] });
  typedFor.clear();
  forgetDraft(KEY);
}

/** Older words go before whatever has been typed since, and choose the voice. */
function putBack({ text, voice, audiences }, after = "") {
  const since = box.value.slice(after.length).replace(/^\n/, "");
  box.value = [after, text, since].filter(Boolean).join("\n");
  for (const audience of audiences) typedFor.add(audience);
  const radio = voices().find(({ value }) => value === voice);
  if (radio) radio.checked = true;
  (radio ?? box).dispatchEvent(new Event("change", { bubbles: true }));
}

box.addEventListener("keydown", (event) => {
  // In Japanese and the like, Enter first confirms a word. Safari reports that as key 229.
  const composing = event.isComposing || event.keyCode === 229;
  if (event.key === "Escape" && !composing) table.querySelector(".dock").focus();
  if (event.key !== "Enter" || event.shiftKey || composing) return;
  if (box.enterKeyHint === "enter" && !event.ctrlKey && !event.metaKey) return; // A long post has paragraphs.
  event.preventDefault();
  if (box.value.trim()) composer.requestSubmit();
});

box.addEventListener("beforeinput", () => {
  if (box.selectionEnd - box.selectionStart === box.value.length) typedFor.clear(); // It is all being replaced.
});

box.addEventListener("input", () => {
  typedFor.add(audienceOf(composer));
  keep();
});

composer.addEventListener("change", keep);

composer.addEventListener("submit", (event) => {
  event.preventDefault();
  event.stopPropagation(); // Other forms wait for their answer. This one is free at once.
  report("", composer);
  post({ ...submissionOf(composer), meant_for: [...typedFor].map((audience) => JSON.parse(audience)) });
  box.value = returned = "";
  keep();
});

composer.addEventListener("returned", ({ detail: { sent, answer } }) => {
  const earlier = box.value.startsWith(returned) ? returned : "";
  putBack({ ...sent.values, audiences: sent.meant_for.map((audience) => JSON.stringify(audience)) }, earlier);
  returned = [earlier, sent.values.text].filter(Boolean).join("\n");
  if (!answer.question) report(answer.refusal, composer, "text");
});

for (const type of ["focusin", "click"]) {
  table.addEventListener(type, ({ target }) => {
    if (composer.contains(target)) composer.classList.add("in-use");
    else if (type === "click") composer.classList.remove("in-use");
  });
}

// Whoever was being spoken as may have left.
afterPush(() => {
  if (voices().length && !voices().some((voice) => voice.checked)) voices()[0].checked = true;
});

if (box.value) typedFor.add(audienceOf(composer)); // It was typed while the scripts were loading.
const draft = readDraft(KEY);
if (draft) putBack(draft);
