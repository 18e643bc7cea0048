// The chat's signal of typing and its count of letters. Its rarer parts load when first needed.

import { newId, table } from "../connection.js";
import { isOpen, transmit } from "../socket.js";

const FIRST_SIGNAL = 1000; // milliseconds, so that a quick word needs none
const SIGNAL_EVERY = 4000;
const COMMAND = /^[\s\p{Cf}]*(\.?\/|[\\!])/u; // even a mistyped one may be a whisper

const composer = document.getElementById("composer");
const box = composer.elements.text;
const counter = document.getElementById("length");
const limit = Number(counter.dataset.limit);
const isViewingAs = new URLSearchParams(location.search).has("as");
let timer;
let signalledAt = 0;

function signal() {
  timer = undefined;
  if (!isOpen() || !box.value.trim() || COMMAND.test(box.value.normalize("NFKC"))) return;
  signalledAt = Date.now();
  transmit(JSON.stringify({ id: newId(), typing: true }));
}

function showLength() {
  const length = [...box.value.trim()].length;
  counter.textContent = length > 0.9 * limit ? `${length.toLocaleString("en")} of ${limit.toLocaleString("en")}` : "";
  counter.classList.toggle("over", length > limit);
}

box.addEventListener("input", () => {
  showLength();
  if (!isViewingAs) timer ??= setTimeout(signal, Math.max(FIRST_SIGNAL, signalledAt + SIGNAL_EVERY - Date.now()));
});

composer.addEventListener("change", showLength); // A draft has been put back.
composer.addEventListener("submit", () => {
  clearTimeout(timer);
  [timer, signalledAt] = [undefined, 0];
  showLength();
});

table.addEventListener("typing", async ({ detail }) => (await import("../../chat/typing.js")).showTypist(detail));

document.getElementById("filters").addEventListener("click", async ({ target }) => {
  if (target.matches("button")) (await import("../../chat/filters.js")).show(target.dataset.only);
});

showLength();
