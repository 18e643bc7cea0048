// The scene's latest speaker, drawn from the log's entries. On a phone, what followed is there too.

import { afterPush } from "./connection.js";
import { copyOf, make, memberFor, portraitFor } from "./log-lines.js";
import { recentEntries } from "./recent-entries.js";
import { sceneOn } from "./scene.js";

const LONG = 110; // characters, beyond which a speech is set smaller
const MOST_NOTES = 2;

const row = document.getElementById("speaker");
const nameIn = (entry) => entry.querySelector(".who bdi").textContent;
// Headings and the items of a list are set on one line, where a dot keeps them apart.
const wordsIn = (entry) => entry.querySelector(".words").textContent.trim().replace(/([\p{L}\d])\s*\n\s*/gu, "$1 · ");

function standingFor(entry, element) {
  element.dataset.shows = entry.id;
  return element;
}

function asScript(entry) {
  if (entry.matches(".narration")) return wordsIn(entry);
  return `${nameIn(entry)}${entry.matches(".emote") ? " " : ": "}${wordsIn(entry)}`;
}

function figure(entry) {
  const { actor } = entry.dataset;
  const face = copyOf(portraitFor(actor) ?? entry.querySelector(".avatar"));
  const title = memberFor(actor)?.dataset.title ?? "";
  return make("div", "speaker-figure", face, make("b", "", nameIn(entry)), make("small", "speaker-title", title));
}

function speech(last, before) {
  const isQuoted = !last.matches(".narration, .emote");
  const words = isQuoted ? make("q", "", wordsIn(last)) : make("i", "", asScript(last));
  const said = make("p", wordsIn(last).length > LONG ? "speaker-words long" : "speaker-words", words);
  if (isQuoted) said.prepend(make("b", "", `${nameIn(last)} `));
  const lines = make("div", "speaker-lines", standingFor(last, said));
  if (before) lines.prepend(standingFor(before, make("p", "speaker-before", asScript(before))));
  for (const line of lines.children) line.dir = "auto";
  const colour = [...last.classList].find((name) => name.startsWith("colour-"));
  return make("div", `speaker-speech ${colour}`, ...(last.dataset.actor ? [figure(last)] : []), lines);
}

function inBrief(entry) {
  const text = (selector) => [...entry.querySelectorAll(selector)].map((part) => part.textContent).join(" ");
  const verdict = entry.querySelector(".verdict");
  const words = entry.matches(".speech") ? `${text(".who")}: ${wordsIn(entry)}` : text(":scope > p:not(.marks, .headline), summary .story");
  const headline = [make("b", "", text(".deed")), " ", verdict ? copyOf(verdict) : ""];
  // The end of a long line is cut off, and good or bad news must not be.
  if (verdict?.matches(".success, .failure")) headline.reverse();
  const line = make("p", "", ...headline, " ", words);
  if (entry.matches(".private")) line.append(" ", make("small", "", text(".marks")));
  return standingFor(entry, line);
}

/** The latest entry that is more than a note, and the last notes: alone, a note can mislead. */
function latest(entries) {
  const main = entries.findLastIndex((entry) => !entry.matches(".note"));
  const notes = entries.slice(main + 1).filter((note) => !note.matches(".housekeeping"));
  return [entries[main], ...notes.slice(-MOST_NOTES)].filter(Boolean);
}

function news(entries) {
  const details = entries.length === 1 ? entries[0].querySelectorAll("details .detail") : [];
  const detail = make("div", "speaker-detail", [...details].map((line) => line.textContent).join(" "));
  return make("div", "speaker-since", ...entries.map(inBrief), detail);
}

function draw() {
  const scene = sceneOn();
  const entries = recentEntries().filter((entry) => !entry.matches(".struck"));
  const [before, last] = [null, null, ...entries.filter(({ dataset }) => dataset.in === scene)].slice(-2);
  const since = latest(entries.slice(entries.indexOf(last) + 1)).filter((entry) => !entry.matches(".opening"));
  const parts = [last && speech(last, before), since.length && news(since)];
  // Only what has changed is replaced, so the rest does not make its entrance again.
  const drawn = parts.filter(Boolean).map((part) => [...row.children].find((old) => old.isEqualNode(part)) ?? part);
  for (const old of [...row.children]) if (!drawn.includes(old)) old.remove();
  for (const part of drawn.filter(({ isConnected }) => !isConnected)) {
    row[part.matches(".speaker-speech") ? "prepend" : "append"](part);
  }
}

/** The ids of the entries that can be read here in full. */
export function entriesOnScene() {
  const [own, scene] = [row, row.closest(".scene")].map((each) => each.getBoundingClientRect());
  const [top, bottom] = [Math.max(own.top, scene.top), Math.min(own.bottom, scene.bottom)];
  const isWhole = (line) => {
    const box = line.getBoundingClientRect();
    const isCut = line.scrollHeight > line.clientHeight + 4 || line.scrollWidth > line.clientWidth + 1;
    return box.height > 0 && box.top >= top - 1 && box.bottom <= bottom + 1 && !isCut;
  };
  return [...row.querySelectorAll("[data-shows]")].filter(isWhole).map(({ dataset }) => dataset.shows);
}

row.setAttribute("aria-hidden", "true"); // The announcer has read it all already.
afterPush(draw);
