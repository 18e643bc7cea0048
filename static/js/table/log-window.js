// The page holds a bounded window of the log. While that stops short of the end, pushes wait.

import { table } from "./connection.js";
import { tidyLines } from "./log-lines.js";

export const log = document.getElementById("log");
export const scroller = document.getElementById("log-scroll");
export const state = { atEnd: true, following: true, missed: 0, oldest: null, only: "", unread: 0, whileAway: 0 };

const PAGE = Number(log.dataset.page);
const MOST = 4 * PAGE;
let loading = Promise.resolve();
let pushedMeanwhile = [];
let revisedMeanwhile = false;

export const keyOf = (entry) => entry?.id.slice(2);
export const entryFor = (key) => document.getElementById(`e-${key}`);
/** A frame with the log alone: the seat has turned to another scene, or scenes have split or rejoined. */
export const isOtherLog = (frame) => frame.startsWith('<hx-partial id="log" hx-swap="innerMorph"');
const isNew = (entry) => !document.getElementById(entry.id);

function topEntry() {
  const { top } = scroller.getBoundingClientRect();
  return [...log.children].find((entry) => entry.getBoundingClientRect().bottom > top);
}

/** Changes the window without moving what the reader is looking at. */
function holdingPlace(change) {
  const anchor = topEntry();
  const before = anchor?.getBoundingClientRect().top;
  change();
  tidyLines();
  const after = anchor && document.getElementById(anchor.id)?.getBoundingClientRect().top;
  if (after !== undefined) scroller.scrollTop += after - before;
}

async function fetchEntries(query) {
  const address = new URL(log.dataset.address, location.href);
  for (const [name, value] of Object.entries({ ...query, ...(state.only && { only: state.only }) })) address.searchParams.set(name, value);
  pushedMeanwhile = [];
  revisedMeanwhile = false;
  const response = await fetch(address, { redirect: "error" });
  if (!response.ok) throw new Error(response.statusText);
  const page = Object.assign(document.createElement("template"), { innerHTML: await response.text() });
  if (revisedMeanwhile) return fetchEntries(query);
  return { entries: [...page.content.children], atEnd: response.headers.has("Log-End") };
}

/** One load at a time. One that fails leaves the window as it was, to be tried on the next scroll. */
function inTurn(load) {
  loading = loading.then(load).catch(() => {});
  return loading;
}

function extend({ entries, atEnd }) {
  for (const entry of [...entries, ...(atEnd ? pushedMeanwhile : [])]) {
    if (isNew(entry)) log.append(entry);
  }
  state.atEnd = atEnd;
  if (atEnd) state.missed = 0;
  htmx.process(log);
}

/** Taking a line from the top moves all the others, so new ones may run over by a page first. */
export const isOverfull = () => log.childElementCount > MOST + PAGE;

export function trimOldest() {
  while (log.childElementCount > MOST) log.firstElementChild.remove();
}

export const loadOlder = (wanted) =>
  inTurn(async () => {
    const first = log.firstElementChild;
    if (!first || first.id === state.oldest || !wanted()) return;
    const { entries } = await fetchEntries({ before: keyOf(first) });
    if (!entries.length) state.oldest = first.id;
    if (first !== log.firstElementChild) return;
    holdingPlace(() => {
      log.prepend(...entries.filter(isNew));
      if (log.childElementCount > MOST) state.atEnd = false;
      while (log.childElementCount > MOST) log.lastElementChild.remove();
    });
    htmx.process(log);
  });

export const loadNewer = (wanted) =>
  inTurn(async () => {
    if (state.atEnd || !wanted()) return;
    const page = await fetchEntries({ from: keyOf(log.lastElementChild) });
    holdingPlace(() => {
      extend(page);
      trimOldest();
    });
  });

/** Replaces the window with the one around an entry or, with no key, the latest. */
async function replaceWindow(key) {
  const page = await fetchEntries(key ? { around: key } : {});
  holdingPlace(() => {
    log.replaceChildren();
    extend(page);
  });
}

// These three look at the window only when their turn comes: a load ahead of them may move it.
export const loadEntry = (key) => inTurn(() => entryFor(key) ?? replaceWindow(key));
export const loadLatest = () => inTurn(() => state.atEnd || replaceWindow());

/** The latest lines of one sort, or of all. If they cannot be fetched, the window stays as it was. */
export const narrowTo = (only) =>
  inTurn(async () => {
    const before = state.only;
    Object.assign(state, { only, oldest: null });
    await replaceWindow().catch(() => (state.only = before));
    log.classList.toggle("narrowed", Boolean(state.only));
  });

const reloadInPlace = () => inTurn(() => replaceWindow(keyOf(topEntry() ?? log.lastElementChild)));

table.addEventListener("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
  if (ctx.response) return;
  revisedMeanwhile ||= ctx.text.includes('<hx-partial id="e-');
  const task = tasks.find(({ target }) => target === log);
  if (!task) return;
  const skip = () => tasks.splice(tasks.indexOf(task), 1);
  const entries = [...task.fragment.children];
  if (task.swapSpec.style === "innerMorph") {
    // A reconnect. Any entry may have changed, so a reader who is further back reloads their own.
    if (state.following || !topEntry()) {
      Object.assign(state, { atEnd: true, missed: 0 });
    } else {
      skip();
      state.atEnd = false; // If the reload fails, what was missed is still to be fetched.
      reloadInPlace();
    }
    return;
  }
  pushedMeanwhile = [...pushedMeanwhile, ...entries].slice(-MOST);
  if (!state.following && log.childElementCount >= MOST) state.atEnd = false;
  if (state.atEnd) {
    for (const entry of entries) if (!isNew(entry)) entry.remove();
  } else {
    state.missed += entries.length;
    skip();
  }
});
