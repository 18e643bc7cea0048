// The socket: opening it again when it closes or falls silent, and saying so meanwhile.

import { receive } from "./pushes.js";

const REASONS = { 4429: "too-many-pages", 4503: "no-database" };
const SIGNED_OUT = 4401;
const NO_SEAT = 4403;
// In milliseconds.
const FIRST_RETRY = 250;
const SLOWEST_RETRY = 2000;
const HEALTH_PATIENCE = 10_000;
const PAGE_PATIENCE = 60_000; // for the first frame, which is the whole page

export const table = document.getElementById("table");
let connection;
let startedAt;
let pageTook; // undefined until this socket's first frame has arrived
let silence;
let retry;
let failures = 0;
let everOpened = false;
let socketsRefused = 0;

export const isOpen = () => connection?.readyState === WebSocket.OPEN;
export const transmit = (frame) => connection.send(frame);

function connect(socket) {
  clearTimeout(retry);
  [connection, startedAt, pageTook] = [socket, Date.now(), undefined];
  expectFrame();
  const listen = (type, listener) => socket.addEventListener(type, (event) => socket === connection && listener(event));
  listen("open", () => {
    everOpened = true;
    table.dispatchEvent(new Event("connected"));
  });
  listen("message", ({ data }) => receive(socket, data));
  listen("close", ({ code }) => disconnect(code));
}

function disconnect(code) {
  connection.close();
  connection = undefined;
  stopExpecting();
  if (code === SIGNED_OUT || code === NO_SEAT) return leave(code);
  const isBlocked = !everOpened && ++socketsRefused > 2;
  show(REASONS[code] ?? (isBlocked ? "blocked" : "lost"));
  retryLater();
}

/**
 * A connection that dies silently never closes by itself. But a browser tells nothing of a frame
 * until it is whole, so a slow link is given the time that it needs to carry the whole page too.
 */
export function expectFrame(patience) {
  const at = pageTook === undefined ? startedAt + PAGE_PATIENCE : Date.now() + patience + 2 * pageTook;
  if (silence?.at <= at) return;
  stopExpecting();
  silence = { at, timer: setTimeout(disconnect, at - Date.now()) };
}

function stopExpecting() {
  clearTimeout(silence?.timer);
  silence = undefined;
}

function show(state) {
  if (table.dataset.connection === state) return;
  table.dataset.connection = state;
  for (const banner of document.querySelectorAll("#connection [data-state]")) {
    banner.hidden = banner.dataset.state !== state;
  }
}

function retryLater() {
  const delay = Math.min(FIRST_RETRY * 2 ** failures++, SLOWEST_RETRY);
  retry = setTimeout(reconnect, delay * (1 + Math.random() / 2)); // Not every page at once.
}

/**
 * Firefox holds each new socket back for longer, up to a minute, after one has failed. So none is
 * opened until the server has answered a request. One that hangs does not delay the next.
 */
async function reconnect() {
  retryLater();
  const asking = fetch("../../healthz", { cache: "no-store", signal: AbortSignal.timeout(HEALTH_PATIENCE) });
  const isUp = await asking.then(({ status }) => status < 500, () => false);
  if (isUp && !connection) connect(new WebSocket(window.firstSocket.socket.url));
}

/** Nothing of the table stays on a screen that may no longer see it. Drafts are in storage. */
function leave(code) {
  if (code === SIGNED_OUT) return location.replace("signed-out/");
  const isViewingAs = new URLSearchParams(location.search).has("as");
  location.replace(isViewingAs ? "./" : "no-seat/");
}

table.addEventListener("pushed", ({ detail }) => {
  if (detail.connection !== connection) return;
  pageTook ??= Date.now() - startedAt;
  failures = 0;
  stopExpecting();
  show("live");
  // The page's frame is drawn for one role, and pushes change only what is inside it.
  const role = table.querySelector("[data-role]")?.dataset.role;
  if (role && !table.classList.contains(role)) location.reload();
});

// By then every script is listening. See early.js.
addEventListener("DOMContentLoaded", () => {
  const { socket, events, holding } = window.firstSocket;
  holding.abort();
  connect(socket);
  ({ startedAt, pageTook } = window.firstSocket);
  for (const event of events.splice(0)) socket.dispatchEvent(event);
});

addEventListener("pagehide", () => connection?.close(1000));

// A page that the Back button brings back has missed everything since.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
