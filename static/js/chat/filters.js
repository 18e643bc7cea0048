// The log, narrowed to one sort of line. The server narrows its pages, and this narrows the pushes.

import { afterPush, table } from "../table/connection.js";
import { openAtUnread } from "../table/log.js";
import { log, narrowTo, state } from "../table/log-window.js";
import { afterEntries, recentEntries } from "../table/recent-entries.js";

const buttons = [...document.querySelectorAll("[data-only]")];
const sortOf = (entry) => entry.dataset.sort ?? "story";
const isShown = (entry) => !state.only || sortOf(entry) === state.only;
let isShort = false; // a reconnect brought only what is of this sort among the latest page

/** An empty sort is the whole log. Nothing changes if its lines cannot be fetched. */
export async function show(sort) {
  if (sort === state.only) return;
  await narrowTo(sort);
  for (const button of buttons) {
    const isChosen = button.dataset.only === state.only;
    button.setAttribute("aria-pressed", isChosen);
    if (isChosen || !state.only) button.classList.remove("has-news");
  }
  openAtUnread();
}

// After the speaker and the announcer have had every line, and ahead of the log's window.
table.addEventListener(
  "htmx:before:swap",
  ({ detail: { ctx, tasks } }) => {
    const task = !ctx.response && state.only && tasks.find(({ target }) => target === log);
    if (!task) return;
    for (const entry of [...task.fragment.children]) if (!isShown(entry)) entry.remove();
    isShort ||= task.swapSpec.style === "innerMorph" && state.following;
  },
  { capture: true },
);

afterPush(() => {
  if (isShort) narrowTo(state.only);
  isShort = false;
});

afterEntries(({ added }) => {
  for (const entry of state.only ? added : []) {
    if (!isShown(entry)) buttons.find(({ dataset }) => dataset.only === sortOf(entry))?.classList.add("has-news");
    if (document.hidden && sortOf(entry) !== "housekeeping") state.whileAway += 1;
  }
});

// What you have just said must not seem to be lost.
document.getElementById("composer").addEventListener("sent", () => {
  const latest = recentEntries().at(-1);
  if (latest && !isShown(latest)) show("");
});

// A search finds lines of every sort, so the log is made whole before it jumps to one.
table.addEventListener(
  "click",
  async (event) => {
    const found = state.only && event.target.closest("[data-entry]");
    if (!found) return;
    event.stopPropagation();
    await show("");
    if (!state.only) found.click();
  },
  { capture: true },
);
