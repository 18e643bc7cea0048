// Reading the log: it opens at the first unread entry, and follows new ones from its end.

import { afterPush, table } from "./connection.js";
import { entryFor, keyOf, loadEntry, loadLatest, loadNewer, loadOlder, log, scroller, state, trimOldest } from "./log-window.js";

const unreadButton = document.getElementById("unread");
const unreadBadge = document.getElementById("unread-count");
const bookmark = document.getElementById("bookmark");
const NEAR = 40;
const SAVE_EVERY = 60000;

let lastRead = bookmark.elements.entry.value || keyOf(log.lastElementChild);
let jumpsUnderWay = 0;
let jumpedTo;
// Until they have opened the log or played, a phone's one visible entry does not count as reading.
let caughtUp = entryFor(lastRead) === log.lastElementChild;

const fromBottom = () => scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
// On a phone's other tabs, only the latest entry shows, or none.
const isOpen = () => Boolean((log.firstElementChild ?? log).offsetParent);

const markJump = () => entryFor(jumpedTo)?.classList.add("jumped-to");

/** Writing the same words again would still have the page restyled. */
function label(element, words, shown) {
  if (element.textContent !== words) element.textContent = words;
  element.toggleAttribute("hidden", !shown);
}

function settle() {
  if (state.following && state.atEnd) {
    trimOldest();
    scroller.scrollTop = isOpen() ? scroller.scrollHeight : 0;
    caughtUp ||= isOpen();
    if (caughtUp && scroller.offsetParent && !document.hidden) lastRead = keyOf(log.lastElementChild);
  }
  const entries = [...log.children];
  const index = entries.indexOf(entryFor(lastRead));
  const scrolledBack = index < 0 && !state.following;
  const unread = state.missed + (scrolledBack ? 0 : entries.length - 1 - index);
  label(unreadBadge, String(unread), unread > 0);
  label(unreadButton, unread ? `${unread} new ↓` : "Latest ↓", !state.following && (unread > 0 || !state.atEnd));
}

async function jumpTo(key, { after = false } = {}) {
  state.following = false;
  jumpsUnderWay += 1;
  await loadEntry(key);
  const entry = after ? entryFor(key)?.nextElementSibling : entryFor(key);
  entryFor(jumpedTo)?.classList.remove("jumped-to");
  jumpedTo = keyOf(entry);
  markJump();
  scroller.scrollTop = entry ? entry.offsetTop - NEAR : scroller.scrollHeight;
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

function openAtUnread() {
  if (isOpen() && lastRead && entryFor(lastRead) !== log.lastElementChild) {
    jumpTo(lastRead, { after: true });
  } else {
    jumpToLatest();
  }
}

function onScroll() {
  if (!isOpen() || jumpsUnderWay) return;
  state.following = state.atEnd && fromBottom() < NEAR;
  const { bottom } = scroller.getBoundingClientRect();
  let next;
  while ((next = entryFor(lastRead)?.nextElementSibling)?.getBoundingClientRect().bottom < bottom) {
    lastRead = keyOf(next);
  }
  if (!state.following || !unreadButton.hidden) settle();
  loadOlder(() => !state.following && scroller.scrollTop < 10 * NEAR);
  loadNewer(() => fromBottom() < 10 * NEAR);
}

function saveBookmark() {
  if (!lastRead || lastRead === bookmark.elements.entry.value || !bookmark.hasAttribute("action")) return;
  bookmark.elements.entry.value = lastRead;
  navigator.sendBeacon(bookmark.action, new FormData(bookmark));
}

scroller.addEventListener("scroll", onScroll);
unreadButton.addEventListener("click", jumpToLatest);
table.addEventListener("sent", () => {
  caughtUp = true;
  jumpToLatest();
});
table.querySelector(".tabs").addEventListener("change", openAtUnread);
table.addEventListener("click", ({ target }) => {
  const found = target.closest("[data-entry]");
  if (!found) return;
  found.closest("dialog").close();
  jumpTo(found.dataset.entry);
});

document.addEventListener("visibilitychange", () => (document.hidden ? saveBookmark() : settle()));
addEventListener("pagehide", saveBookmark);
setInterval(saveBookmark, SAVE_EVERY);

openAtUnread();
afterPush(settle);
new MutationObserver(markJump).observe(log, { childList: true }); // A reload draws it afresh.
const resizes = new ResizeObserver(settle);
resizes.observe(scroller);
resizes.observe(log);
