// What a screen reader is told unasked. The log is not itself live, since it also changes when
// someone scrolls back, reconnects or picks a line.

import { afterPush, table } from "../connection.js";
import { isOtherLog, log } from "../log-window.js";

const MOST_AT_ONCE = 8;
const LINGER = 7000;
const SPOKEN = ":is(p, summary > *, .row, .words, .story):not(.words *, .story *)";

const announcer = document.getElementById("announcer");
const dock = table.querySelector(".dock");
const heard = new Set([...log.children].map((entry) => entry.id));
let queued = [];
let calls = new Set();

function queue(words, id = "") {
  const line = Object.assign(document.createElement("p"), { textContent: words });
  line.dataset.about = id;
  queued.push(line);
}

function speak() {
  if (!queued.length || document.querySelector("dialog[open]")) return; // The page behind it is inert, and so mute.
  for (const line of queued.splice(0)) {
    announcer.append(line);
    setTimeout(() => line.remove(), LINGER);
  }
}

export function announce(words) {
  queue(words);
  speak();
}

function wordsOf(entry) {
  const parts = [...entry.querySelectorAll(SPOKEN)].map((part) => part.textContent.replace(/\s+/g, " ").trim());
  return parts.filter(Boolean).map((part) => part.replace(/[\p{L}\d]$/u, "$&.")).join(" ");
}

function forgetRevised(frame) {
  const isRevised = ({ dataset }) => dataset.about && frame.includes(`<hx-partial id="${dataset.about}"`);
  queued = queued.filter((line) => !isRevised(line));
  for (const line of [...announcer.children].filter(isRevised)) line.remove();
}

// Ahead of the log's window, which holds entries back from a reader who has scrolled away.
table.addEventListener(
  "htmx:before:swap",
  ({ detail: { ctx, tasks } }) => {
    if (ctx.response) return;
    forgetRevised(ctx.text);
    const task = tasks.find(({ target }) => target === log);
    const entries = [...(task?.fragment.children ?? [])];
    const fresh = isOtherLog(ctx.text) ? [] : entries.slice(entries.findLastIndex(({ id }) => heard.has(id)) + 1);
    for (const { id } of entries) heard.add(id);
    if (fresh.length > MOST_AT_ONCE) queue(`${fresh.length - MOST_AT_ONCE} new entries are in the log, and then:`);
    for (const entry of fresh.slice(-MOST_AT_ONCE)) queue(wordsOf(entry), entry.id);
  },
  { capture: true },
);

afterPush(() => {
  const before = calls;
  calls = new Set();
  for (const call of dock.querySelectorAll(".mine")) {
    const asks = call.querySelector(".asks")?.textContent;
    const key = call.id || call.textContent;
    calls.add(key);
    if (!before.has(key)) queue(asks ? `Your turn. ${asks}` : call.textContent);
  }
  speak();
});

table.addEventListener("close", speak, { capture: true });
