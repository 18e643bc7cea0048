// The log's latest entries, as a reload would bring them, however far back the reader has scrolled.

import { measureAfterPush, table } from "./connection.js";
import { log } from "./log-window.js";

const PAGE = Number(log.dataset.page);
const KEPT = 2 * PAGE; // so that a page of them is left after some are deleted

const copies = (entries) => [...entries].map((entry) => [entry.id, document.importNode(entry, true)]);
const listeners = [];
let byId = new Map(copies(log.children));
const news = []; // of each push since the page was last measured
const written = new WeakSet(); // entries that were added while the page was live

export const recentEntries = () => [...byId.values()].slice(-PAGE);

/**
 * Calls back after each push that changed the log. `added` has the entries that have just been
 * written, and none that a reconnect caught up on. `isRevised` says whether an id's may have changed.
 */
export const afterEntries = (callback) => listeners.push(callback);

/** The same, and once now with what was written before the caller had loaded. */
export function afterEntriesSinceLive(callback) {
  afterEntries(callback);
  callback({ added: recentEntries().filter((entry) => written.has(entry)), isRevised: () => false });
}

/** From the frame itself, since an entry that is not in the log's window gets no swap. */
function revise(frame) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: frame });
  const partials = [...content.querySelectorAll('hx-partial[id^="e-"]')];
  for (const { id, firstElementChild: entry } of partials) {
    if (!entry) byId.delete(id);
    else if (byId.has(id)) byId.set(id, document.importNode(entry, true));
  }
  return partials.map(({ id }) => id);
}

// Ahead of the log's window, which holds entries back from a reader who has scrolled away.
table.addEventListener(
  "htmx:before:swap",
  ({ detail: { ctx, tasks } }) => {
    if (ctx.response) return;
    const revised = ctx.text.includes('<hx-partial id="e-') ? revise(ctx.text) : [];
    const task = tasks.find(({ target }) => target === log);
    if (!task && !revised.length) return;
    const entries = copies(task?.fragment.children ?? []);
    const isReconnect = task?.swapSpec.style === "innerMorph";
    const added = isReconnect ? [] : entries.filter(([id]) => !byId.has(id)).map(([, entry]) => entry);
    byId = new Map([...(isReconnect ? [] : byId), ...entries].slice(-KEPT));
    news.push({ added, isRevised: (id) => isReconnect || revised.includes(id) });
  },
  { capture: true },
);

measureAfterPush(() => {
  for (const each of news.splice(0)) {
    for (const entry of each.added) written.add(entry);
    for (const listener of listeners) listener(each);
  }
});
