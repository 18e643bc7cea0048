// The message box. Its draft outlives the page, along with its voice and whom it was typed for.
// Each live scene has a draft of its own.

import { draftKeys, forgetDraft, keepDraft, readDraft } from "../drafts.js";
import { report, submissionOf } from "./commands.js";
import { afterPush, table } from "./connection.js";
import { post } from "./outbox.js";
import { audienceOf, sceneOn } from "./scene.js";

const composer = document.getElementById("composer");
const box = composer.elements.text;
const longPost = document.getElementById("long-post");
const LONG_POSTS = "parley-long-posts";
const STORED = `${composer.dataset.draft}:message`; // and then its scene
const voiceIn = new Map(); // by scene
let scene = sceneOn();
let others = otherScenes();
const typedFor = new Set();
let returned = ""; // what has come back into the box since the last message was posted

const voices = () => [...composer.querySelectorAll("[name=voice]")];

function otherScenes() {
  return [...document.getElementById("scenes").querySelectorAll("[data-other-scene]")].map(({ dataset }) => dataset.otherScene);
}

function keep() {
  if (box.value) return keepDraft(STORED + scene, { text: box.value, voice: new FormData(composer).get("voice"), audiences: [...typedFor] });
  typedFor.clear();
  forgetDraft(STORED + scene);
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

/** This scene's draft, and any whose own scene is no longer there to go back to. */
function takeUpDrafts() {
  const keys = draftKeys(STORED).filter((key) => !others.includes(key.slice(STORED.length)));
  const drafts = keys.map(readDraft);
  keys.forEach(forgetDraft);
  for (const draft of drafts) if (draft.text !== box.value) putBack(draft);
  keep();
}

function followScene() {
  const [left, hadOthers] = [scene, others];
  [scene, others] = [sceneOn(), otherScenes()];
  if (scene === left && String(others) === String(hadOthers)) return;
  if (others.includes(left)) {
    box.value = returned = "";
    typedFor.clear();
    report("", composer);
    const voice = voices().find(({ value }) => value === voiceIn.get(scene)) ?? voices()[0];
    if (voice) voice.checked = true;
  } else if (box.value) {
    forgetDraft(STORED + left);
  }
  if (others.length || hadOthers.length) takeUpDrafts();
  else if (box.value) keep();
}

/** A message that was refused after its sender had switched waits in the scene that it was for. */
function putAside(about, draft, refusal) {
  const since = readDraft(STORED + about);
  const text = [draft.text, since?.text].filter(Boolean).join("\n");
  keepDraft(STORED + about, { ...draft, text, audiences: [...draft.audiences, ...(since?.audiences ?? [])] });
  report(refusal);
}

function setLongPosts(isOn) {
  longPost.setAttribute("aria-pressed", isOn);
  box.enterKeyHint = isOn ? "enter" : "send";
}

longPost.addEventListener("click", () => {
  const isOn = box.enterKeyHint !== "enter";
  localStorage.setItem(LONG_POSTS, isOn ? "on" : "");
  setLongPosts(isOn);
  box.focus();
});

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

composer.addEventListener("change", ({ target }) => {
  if (target.name === "voice") voiceIn.set(scene, target.value);
  keep();
});

composer.addEventListener("submit", (event) => {
  event.preventDefault();
  event.stopPropagation(); // Other forms wait for their answer. This one is free at once.
  report("", composer);
  post({ ...submissionOf(composer), meant_for: [...typedFor].map((audience) => JSON.parse(audience)) });
  box.value = returned = "";
  keep();
});

composer.addEventListener("returned", ({ detail: { sent, answer } }) => {
  const draft = { ...sent.values, audiences: sent.meant_for.map((audience) => JSON.stringify(audience)) };
  if (others.includes(sent.about)) return putAside(sent.about, draft, answer.question ? "" : answer.refusal);
  const earlier = box.value.startsWith(returned) ? returned : "";
  putBack(draft, earlier);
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

setLongPosts(Boolean(localStorage.getItem(LONG_POSTS)));
if (box.value) typedFor.add(audienceOf(composer)); // It was typed while the scripts were loading.
takeUpDrafts();
afterPush(followScene);
