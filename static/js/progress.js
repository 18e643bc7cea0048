// Sends a slow form, and shows how far the server has got. The answer is lines of JSON, of which
// the last gives the size of what follows: a file to save, if it is named, or else a page.

import { bodyOf, carryOver } from "./import-form.js";

const NEWLINE = 10;
const CUT = "The connection was lost. Look in your campaigns before you import a file again.";
const UNREADABLE = "A file has changed or moved since you chose it. Choose it again.";

document.addEventListener("submit", takeOver, { capture: true });

async function takeOver(event) {
  const form = event.target;
  if (!form.matches("[data-slow]")) return;
  event.preventDefault();
  event.stopPropagation();
  const [bar, status] = ["progress", "[role=status]"].map((part) => form.querySelector(part));
  const button = event.submitter ?? form.querySelector("button");
  const show = (stage, done) => {
    if (status.textContent !== stage) status.textContent = stage;
    if (done === undefined) bar.removeAttribute("value");
    else bar.value = done;
  };
  if (!bar.hidden) return;
  bar.hidden = false;
  button.classList.add("sending");
  for (const notice of document.querySelectorAll("#outcome > .notice")) notice.remove();
  show(await send(form, button, show).catch(whyFailed));
  bar.hidden = true;
  button.classList.remove("sending");
}

function whyFailed(error) {
  if (["NotReadableError", "NotFoundError"].includes(error.name)) return UNREADABLE;
  return error instanceof RangeError ? error.message : CUT;
}

async function send(form, button, show) {
  show("Sending");
  const body = await bodyOf(form, button);
  const request = { method: "POST", body, headers: { "X-Progress": "lines" } };
  const response = await fetch(form.action, request);
  if (!response.headers.has("X-Progress")) return whyRefused(await response.text());
  const { name, blob } = await received(response.body.getReader(), show);
  if (name) return save(name, blob);
  showOutcome(form, parsed(await blob.text()).getElementById("outcome"));
  return "";
}

function showOutcome(form, next) {
  const outcome = document.getElementById("outcome");
  if (outcome.contains(form) && next.querySelector(":scope > .error")) {
    outcome.prepend(...next.children); // A preview keeps its choices, for another try.
  } else {
    carryOver(outcome, next);
    outcome.replaceChildren(...next.children);
    form.reset();
  }
  outcome.focus({ preventScroll: true });
  scrollTo(0, 0);
}

async function received(reader, show) {
  const chunks = [];
  let line = [];
  let news = {};
  let size = 0;
  while (news.size === undefined || size < news.size) {
    let { value: bytes, done } = await reader.read();
    if (done) throw new Error("The answer was cut short.");
    while (news.size === undefined && bytes.length) {
      const end = bytes.indexOf(NEWLINE) + 1 || bytes.length;
      line.push(...bytes.subarray(0, end));
      bytes = bytes.subarray(end);
      if (line.at(-1) !== NEWLINE) continue;
      news = JSON.parse(new TextDecoder().decode(Uint8Array.from(line)));
      line = [];
      if (news.stage) show(news.stage, news.done);
    }
    chunks.push(bytes);
    size += bytes.length;
    if (news.name) show("Downloading", size / news.size);
  }
  await reader.read();
  return { name: news.name, blob: new Blob(chunks, { type: "application/octet-stream" }) };
}

function save(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return `“${name}” is in your downloads.`;
}

function whyRefused(html) {
  const heading = parsed(html).querySelector("h1")?.textContent ?? "No reason was given.";
  return `The site refused that, or you are signed out: ${heading.trim()}`;
}

function parsed(html) {
  return new DOMParser().parseFromString(html, "text/html");
}
