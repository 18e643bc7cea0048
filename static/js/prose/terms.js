// Finds the rules' words on the page. They are underlined as a CSS highlight, which leaves the
// document as the server sent it: morphs, accessible names and clicks are not affected.

import { table } from "../table/connection.js";
import { meaningsOf } from "../table/later/glossary.js";
import { latestEntries } from "../table/log-lines.js";

const LABELS = `label, button, summary, dt, .pill, .eyebrow, .badge, .parts, .total, .forecast,
  .statement .secret b, .turn-order, .turn-left, .edges, .ends, .talker small, .kit .muted`;
const LEFT_ALONE = "textarea, .member, .who, .glossary, .panel > nav, #voices, #tip, .topbar";
// These explain themselves too, but a line under them would be clutter.
const UNMARKED = ".button, .link, .pill, .chips label, .eyebrow, dt";
const PARTS = "form, .dock, .scene, .side, .log";
// Of the log, only the latest entries: all of a long one would be searched again at each push.
const ENTRIES_SEARCHED = 15;
// A whole phrase must match, so that a “Wary Bill” is left alone. Numbers and marks end one.
const PHRASE = /\p{L}[\p{L}'’& -]*\p{L}/gu;

function isLabel(element) {
  const label = element.closest(LABELS);
  const typed = element.closest("[dir=auto]");
  if (!label || label.contains(typed) || element.closest(LEFT_ALONE)) return false;
  // Names are isolated in a <bdi>, but so is every choice and modifier.
  return !element.closest("bdi") || Boolean(element.closest(".chips, .edges"));
}

/** Made only when it is needed, since every change to the page has to update each live range. */
export function rangeOf({ text, index, words }) {
  const range = new Range();
  range.setStart(text, index);
  range.setEnd(text, index + words.length);
  return range;
}

/** Each term within an element, with its place in a text node and its meanings. */
export function* termsIn(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = walker.nextNode()); ) {
    for (const { 0: words, index } of text.data.matchAll(PHRASE)) {
      const meanings = meaningsOf(words, text.parentElement);
      if (meanings.length && isLabel(text.parentElement)) yield { text, index, words, meanings };
    }
  }
}

let timer;

/** A word is marked once in each part of the page: at its latest in the log, elsewhere at its first. */
function underline() {
  timer = undefined;
  const marked = new Map(); // a part → its words → their terms
  // WebKit draws the line of a term that is behind a dialog under the dialog's title.
  const parts = [...table.children];
  const dialogs = parts.filter((part) => part.matches("dialog[open]"));
  const roots = dialogs.length ? dialogs : [...parts.filter((part) => !part.matches(".talk")), ...latestEntries(ENTRIES_SEARCHED)];
  for (const term of roots.flatMap((root) => [...termsIn(root)])) {
    const { parentElement } = term.text;
    if (parentElement.closest(UNMARKED)) continue;
    const part = parentElement.closest(PARTS);
    const words = marked.get(part) ?? marked.set(part, new Map()).get(part);
    if (part?.matches(".log") || !words.has(term.words)) words.set(term.words, term);
  }
  const ranges = [...marked.values()].flatMap((words) => [...words.values()].map(rangeOf));
  CSS.highlights.set("term", new Highlight(...ranges));
}

function underlineSoon() {
  timer ??= setTimeout(underline, 60);
}

if (CSS.highlights) {
  underlineSoon();
  table.addEventListener("glossary", underlineSoon);
  const changes = { childList: true, characterData: true, attributeFilter: ["open"], subtree: true };
  new MutationObserver((made) => made.some(({ target }) => !target.hidden) && underlineSoon()).observe(table, changes);
}
