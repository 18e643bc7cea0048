// Messages that are sent until they are answered, and probes of a socket that may have died.

import { expectFrame, isOpen, table, transmit } from "./socket.js";

export { table } from "./socket.js";

const MAX_MESSAGE_BYTES = 64 * 1024; // The server hangs up on more.
const PROBE = "are-you-there";
// In milliseconds.
const PATIENCE = 6000;
const PATIENCE_ON_WAKING = 2500;
const HEARTBEAT = 25_000;
const TICK = 1000;
const RESEND_FOR = 14 * 24 * 60 * 60_000; // The server remembers a command for twice as long.
const TOO_OLD = "This waited for over two weeks, so it was not sent again. It may have arrived back then.";

const unanswered = new Map();
let heardAt = Date.now();
let tickedAt = Date.now();

/** Calls back after every push has been swapped in, and once now. */
export function afterPush(callback) {
  table.addEventListener("pushed", callback);
  callback();
}

/** The same, but once before the next paint: measuring the page then lays it out only once, however many pushes came. */
export function measureAfterPush(callback) {
  table.addEventListener("settled", callback);
  callback();
}

/** Calls back with each element that a push or a request has swapped in, and now with the table. */
export function afterRedraw(callback) {
  table.addEventListener("htmx:after:settle", ({ detail }) => {
    for (const node of detail.newContent) if (node instanceof Element) callback(node);
  });
  callback(table);
}

export function newId() {
  // randomUUID is missing on plain HTTP.
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Resolves with the server's answer. A repeat is harmless, so it survives any reconnect. */
export function ask(message, id = newId(), at = Date.now()) {
  const frame = JSON.stringify({ id, ...message });
  return new Promise((resolve) => {
    if (new Blob([frame]).size > MAX_MESSAGE_BYTES) return resolve({ refusal: "That is far too long to send." });
    unanswered.set(id, { frame, resolve, at });
    deliver(id);
  });
}

function deliver(id) {
  if (!isOpen()) return;
  const { frame, resolve, at } = unanswered.get(id);
  if (Date.now() - at > RESEND_FOR) {
    unanswered.delete(id);
    return resolve({ refusal: TOO_OLD });
  }
  transmit(frame);
  expectFrame(PATIENCE);
}

function probe(patience) {
  if (!isOpen()) return;
  if (!unanswered.has(PROBE)) ask({}, PROBE);
  expectFrame(patience);
}

table.addEventListener("connected", () => {
  for (const id of unanswered.keys()) deliver(id);
});

table.addEventListener("pushed", ({ detail: { answer } }) => {
  heardAt = Date.now();
  unanswered.get(answer?.id)?.resolve(answer);
  unanswered.delete(answer?.id);
  if (unanswered.size && isOpen()) expectFrame(PATIENCE);
});

// A laptop that wakes tells a page nothing. It only finds that its timers have stood still.
setInterval(() => {
  const hasSlept = !document.hidden && Date.now() - tickedAt > PATIENCE;
  tickedAt = Date.now();
  if (hasSlept) probe(PATIENCE_ON_WAKING);
  else if (tickedAt - heardAt > HEARTBEAT) probe(PATIENCE);
}, TICK);

document.addEventListener("visibilitychange", () => document.hidden || probe(PATIENCE_ON_WAKING));
for (const type of ["online", "offline"]) addEventListener(type, () => probe(PATIENCE_ON_WAKING));
