// Reading the log: it opens at the first unread entry, and follows new ones from its end.

import { afterPush, afterRedraw, measureAfterPush, table } from "./connection.js";
import { tidyLines, unfold } from "./log-lines.js";
import { entryFor, isOtherLog, isOverfull, keyOf, loadEntry, loadLatest, loadNewer, loadOlder, log, scroller, state, trimOldest } from "./log-window.js";
import { entriesOnScene } from "./speaker.js";

const unreadButton = document.getElementById("unread");
const unreadBadge = document.getElementById("unread-count");
const bookmark = document.getElementById("bookmark");
const party = document.getElementById("party");
const NEAR = 40;
const SAVE_EVERY = 60000;
const SAVE_PATIENCE = 1000;

let lastRead = bookmark.elements.entry.value || keyOf(log.lastElementChild);
let jumpsUnderWay = 0;
let jumpedTo;
let followedTo; // how far the log was scrolled when it last followed its end
// While the log is not open: the entries since the last one read, by id, and whether each was shown.
const passing = new Map();

const fromBottom = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
// On a phone, the log is a tab of its own.
const isOpen = () => scroller.clientHeight > 1;
const isNarrowed = () => Boolean(state.only) || log.matches(".narrowed"); // or on its way there, or back
const isReading = () => isOpen() && !document.hidden && !isNarrowed();

/** A folded note has its place at the end of its run. */
const shownFrom = (entry) => (entry?.hidden ? shownFrom(entry.nextElementSibling) : entry);
const markJump = () => entryFor(jumpedTo)?.classList.add("jumped-to");

/** Writing the same words again would still have the page restyled. */
function label(element, words, shown) {
  if (element.textContent !== words) element.textContent = words;
  element.toggleAttribute("hidden", !shown);
}

/** A narrowed log skips lines, so reading it keeps your place in the whole. */
function entriesSinceLastRead() {
  const [read, entries] = [entryFor(lastRead), []];
  if (isNarrowed() || (!read && !state.following)) return entries;
  for (let entry = log.lastElementChild; entry && entry !== read; entry = entry.previousElementSibling) entries.push(entry);
  return entries;
}

function countUnread() {
  if (isOpen()) {
    passing.clear();
    return entriesSinceLastRead().length;
  }
  for (const id of passing.keys()) if (!document.getElementById(id)) passing.delete(id);
  for (const { id } of entriesSinceLastRead()) if (!passing.has(id)) passing.set(id, false);
  return [...passing.values()].filter((wasShown) => !wasShown).length;
}

function showUnread() {
  const unread = state.missed + countUnread();
  const chores = isOpen() ? entriesSinceLastRead().filter((entry) => entry.matches(".housekeeping")) : [];
  state.unread = unread + state.whileAway - chores.length;
  log.dispatchEvent(new Event("counted"));
  label(unreadBadge, String(unread), unread > 0);
  label(unreadButton, unread ? `${unread} new ↓` : "Latest ↓", !state.following && (unread > 0 || !state.atEnd));
}

/** A glimpse will do for most entries, and housekeeping and your own lines need none. A whisper or a mention is for you, and stays unread until the log is opened. */
function glimpse() {
  if (isOpen() || isNarrowed()) return showUnread();
  const shown = entriesOnScene();
  for (const entry of entriesSinceLastRead()) {
    if (entry.matches(`.housekeeping, [data-by="${log.dataset.seat}"]`) || (shown.includes(entry.id) && !entry.matches(".whisper, .mention"))) passing.set(entry.id, true);
  }
  if (!countUnread()) {
    lastRead = keyOf(log.lastElementChild);
    passing.clear();
  }
  showUnread();
}

function settle() {
  if (state.following && state.atEnd) {
    if (isOverfull()) trimOldest();
    scroller.scrollTop = isOpen() ? scroller.scrollHeight : 0;
    followedTo = scroller.scrollTop;
    if (isReading()) lastRead = keyOf(log.lastElementChild);
  }
  // Only what gets as far as being drawn has been shown.
  if (!isOpen() && !document.hidden) requestAnimationFrame(glimpse);
  else showUnread();
}

/** If the last entry that was read is deleted, the one before it keeps the place. */
function keepPlace(changes) {
  for (const { removedNodes, previousSibling } of state.following ? changes : []) {
    const wasLastRead = [...removedNodes].some(({ id }) => id === `e-${lastRead}`);
    const before = previousSibling?.id ? previousSibling : previousSibling?.previousElementSibling;
    if (wasLastRead && !entryFor(lastRead)) lastRead = keyOf(before) ?? lastRead;
  }
}

async function jumpTo(key, { after = false } = {}) {
  state.following = false;
  jumpsUnderWay += 1;
  await loadEntry(key);
  const entry = after ? entryFor(key)?.nextElementSibling : entryFor(key);
  entryFor(jumpedTo)?.classList.remove("jumped-to");
  jumpedTo = keyOf(entry);
  if (!after) unfold(entry);
  markJump();
  scroller.scrollTop = entry ? shownFrom(entry).offsetTop - NEAR : scroller.scrollHeight;
  jumpsUnderWay -= 1;
  onScroll();
}

async function jumpToLatest() {
  jumpsUnderWay += 1;
  await loadLatest();
  jumpsUnderWay -= 1;
  state.following = state.atEnd;
  settle();
}

export function openAtUnread() {
  state.whileAway = 0;
  if (isOpen() && !state.only && lastRead && entryFor(lastRead) !== log.lastElementChild) {
    jumpTo(lastRead, { after: true });
  } else {
    jumpToLatest();
  }
}

function onScroll() {
  if (!isOpen() || jumpsUnderWay) return;
  // That scroll is heard of a frame later, when the log may have grown again.
  if (state.following && scroller.scrollTop === followedTo) return;
  state.following = state.atEnd && fromBottom() < NEAR;
  const { bottom } = scroller.getBoundingClientRect();
  let next;
  while (isReading() && (next = entryFor(lastRead)?.nextElementSibling)?.getBoundingClientRect().bottom < bottom) {
    lastRead = keyOf(next);
  }
  if (!state.following || !unreadButton.hidden) settle();
  loadOlder(() => !state.following && scroller.scrollTop < 10 * NEAR);
  loadNewer(() => fromBottom() < 10 * NEAR);
}

function saveBookmark() {
  if (!lastRead || lastRead === bookmark.elements.entry.value || !bookmark.hasAttribute("action")) return;
  bookmark.elements.entry.value = lastRead;
  return fetch(bookmark.action, { method: "POST", body: new FormData(bookmark), keepalive: true, redirect: "manual" }).catch(() => {});
}

scroller.addEventListener("scroll", onScroll);
unreadButton.addEventListener("click", jumpToLatest);
table.addEventListener("sent", jumpToLatest);
table.addEventListener("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
  if (ctx.response || !isOtherLog(ctx.text) || !state.following) return;
  lastRead = keyOf(tasks[0].fragment.lastElementChild); // The last one read may not be in this log.
  passing.clear();
});
table.querySelector(".tabs").addEventListener("change", openAtUnread);
table.addEventListener("click", ({ target }) => {
  const found = target.closest("[data-entry]");
  if (!found) return;
  found.closest("dialog").close();
  jumpTo(found.dataset.entry);
});

// The home page counts from the bookmark, and is drawn before this page hears that it is being left.
table.addEventListener("click", async (event) => {
  const link = event.target.closest(".topbar a[href]");
  const saving = link?.href === table.querySelector(".wordmark").href && saveBookmark();
  if (!saving || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  await Promise.race([saving, new Promise((resolve) => setTimeout(resolve, SAVE_PATIENCE))]);
  location.assign(link.href);
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden) saveBookmark();
  else if (state.following) openAtUnread();
  else state.whileAway = 0;
});
addEventListener("pagehide", saveBookmark);
setInterval(saveBookmark, SAVE_EVERY);

// A push tidies only the entries that it brings, unless it changes someone's portrait.
const portraits = () => [...party.querySelectorAll("img.avatar")].map((image) => image.closest("li").id + image.src).join();
let portraitsShown = portraits();
let untidy = [...log.children];
afterRedraw((element) => element.parentElement === log && untidy.push(element));
afterPush(() => {
  const before = portraitsShown;
  portraitsShown = portraits();
  tidyLines(before === portraitsShown ? untidy : undefined);
  untidy = [];
});

// A morph can shorten the log for a moment, which scrolls it. If that were left until the next paint,
// it would pass for the reader's own scroll. New entries alone can wait.
let isMorphed = false;
table.addEventListener("htmx:before:swap", ({ detail: { tasks } }) => {
  isMorphed ||= tasks.some(({ target, swapSpec }) => log.contains(target) && swapSpec.style !== "beforeend");
});
afterPush(() => {
  if (isMorphed) settle();
  isMorphed = false;
});

openAtUnread();
measureAfterPush(settle);
new MutationObserver(markJump).observe(log, { childList: true }); // A reload draws it afresh.
new MutationObserver(keepPlace).observe(log, { childList: true });
const resizes = new ResizeObserver(settle);
resizes.observe(scroller);
resizes.observe(log);
