// Makes each region of a push whole again, and has htmx morph it in.

import { patched } from "./patches.js";

// See tables/live/pages/fragments.py.
const FRAGMENT = /<@([+=!]?)([\w-]+)>(.*?)(?=<@|$)/gs;
const SWAPS = { "": "innerMorph", "+": "beforeend", "=": "outerMorph", "!": "delete" };

const table = document.getElementById("table");
const regionsBy = new WeakMap(); // a connection → each region's HTML, as it last sent it
let showing = Promise.resolve();
let settling; // the request for the frame in which the page will be measured

const partial = (id, sign, html) => `<hx-partial id="${id}" hx-swap="${SWAPS[sign]}">${html}</hx-partial>`;

function whole(frame, known) {
  return frame.replace(FRAGMENT, (_, sign, id, sent) => {
    if (sign) return partial(id, sign, sent);
    const old = known.get(id) ?? "";
    const html = patched(old, sent);
    known.set(id, html);
    // A region's own script may make a small change by itself, and cancel the morph.
    const redrawing = new CustomEvent("redrawing", { cancelable: true, detail: { old, html } });
    return document.getElementById(id)?.dispatchEvent(redrawing) === false ? "" : partial(id, sign, html);
  });
}

function settle() {
  cancelAnimationFrame(settling);
  settling = undefined;
  table.dispatchEvent(new Event("settled"));
}

async function show(connection, data) {
  if (!regionsBy.has(connection)) regionsBy.set(connection, new Map());
  const answer = data.startsWith("{") ? JSON.parse(data) : undefined;
  const frame = answer ? answer.content : data;
  if (!settling) table.dispatchEvent(new Event("pushing"));
  const text = whole(frame ?? "", regionsBy.get(connection));
  if (text) await htmx.swap({ sourceElement: table, target: table, swap: "none", text });
  table.dispatchEvent(new CustomEvent("pushed", { detail: { connection, answer } }));
  if (document.hidden) settle(); // It gets no frames.
  else settling ??= requestAnimationFrame(settle);
}

const textOf = (data) =>
  data instanceof Blob ? new Response(data.stream().pipeThrough(new DecompressionStream("gzip"))).text() : data;

async function take(connection, data) {
  const text = await textOf(data);
  // Typing changes no region, so nothing that follows a push need run.
  if (text.startsWith('{"typing"')) table.dispatchEvent(new CustomEvent("typing", { detail: JSON.parse(text).typing }));
  else await show(connection, text);
}

export function receive(connection, data) {
  showing = showing.then(() => take(connection, data)).catch(console.error);
}
