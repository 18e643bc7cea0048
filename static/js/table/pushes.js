// Makes each region of a push whole again, and has htmx morph it in.

import { patched } from "./patches.js";

const REGION = /(<hx-partial id="([\w-]+)" hx-swap="innerMorph">)(.*?)<\/hx-partial>/gs;

const table = document.getElementById("table");
const regionsBy = new WeakMap(); // a connection → each region's HTML, as it last sent it
let showing = Promise.resolve();

function whole(frame, known) {
  return frame.replace(REGION, (_, opening, name, patch) => {
    const old = known.get(name) ?? "";
    const html = patched(old, patch);
    known.set(name, html);
    // A region's own script may make a small change by itself, and cancel the morph.
    const redrawing = new CustomEvent("redrawing", { cancelable: true, detail: { old, html } });
    return document.getElementById(name)?.dispatchEvent(redrawing) === false ? "" : `${opening}${html}</hx-partial>`;
  });
}

async function show(connection, data) {
  if (!regionsBy.has(connection)) regionsBy.set(connection, new Map());
  const answer = data.startsWith("{") ? JSON.parse(data) : undefined;
  const frame = answer ? answer.content : data;
  table.dispatchEvent(new Event("pushing"));
  const text = whole(frame ?? "", regionsBy.get(connection));
  if (text) await htmx.swap({ sourceElement: table, target: table, swap: "none", text });
  table.dispatchEvent(new CustomEvent("pushed", { detail: { connection, answer } }));
  table.dispatchEvent(new Event("settled"));
}

export function receive(connection, data) {
  // It changes no region, so nothing that follows a push need run.
  const isTyping = data.startsWith('{"typing"');
  const tell = () => table.dispatchEvent(new CustomEvent("typing", { detail: JSON.parse(data).typing }));
  showing = showing.then(() => (isTyping ? tell() : show(connection, data))).catch(console.error);
}
