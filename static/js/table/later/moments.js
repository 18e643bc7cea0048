// A roll, a passage read aloud, a clue and an ending each show on the scene as they happen.

import { table } from "../connection.js";
import { copyOf, make } from "../log-lines.js";
import { afterEntriesSinceLive, recentEntries } from "../recent-entries.js";
import { sound } from "./sounds.js";

const MOST_WAITING = 3;
const MOST_ROWS = 2;
// In milliseconds.
const SHORTEST = 2200; // when another is waiting
const USUAL = 5000;
const LONGEST = 20_000;
const PER_LETTER = 45;

const holder = document.getElementById("moment");
const scene = table.querySelector(".scene");
const spokenOver = new WeakSet(); // entries that came with speech after them
let waiting = [];
let shown; // { entry, since }
let timer;

function sortOf(entry) {
  if (entry.matches(".clue")) return "clue";
  if (entry.matches(".ending")) return "ending";
  if (entry.matches(".aloud")) return "passage";
  return entry.querySelector(".die") ? "roll" : undefined;
}

const partsOf = (entry, ...selectors) => selectors.map((each) => entry.querySelector(each)).filter(Boolean).map(copyOf);
const caption = (entry, ...selectors) => make("div", "caption", ...partsOf(entry, ...selectors, ".marks"));

function dice(entry) {
  const rows = [...entry.querySelectorAll(".row")].filter((row) => row.querySelector(".die")).slice(0, MOST_ROWS);
  const sides = rows.map((row) => make("div", row.matches(".opposing") ? "opposing" : "", ...partsOf(row, ".dice")));
  return make("div", "thrown", ...sides);
}

// Where a spoken line has several rolls, no one total stands for them all.
const resultIn = (entry) => (entry.querySelector(".row ~ .row") ? ".verdict" : ".verdict, .total");

const CONTENTS = {
  roll: (entry) => [dice(entry), caption(entry, resultIn(entry), ".deed, .who bdi")],
  clue: (entry) => [...partsOf(entry, ".emblem"), caption(entry, ".verdict", ".deed", ".story")],
  ending: (entry) => [caption(entry, ".deed", ".verdict", ".story")],
  passage: (entry) => [caption(entry, ".words")],
};

function showNext() {
  const entry = waiting.shift();
  shown = entry && { entry, since: Date.now() };
  holder.replaceChildren();
  if (entry) {
    const moment = make("div", `moment of-${sortOf(entry)}`, ...CONTENTS[sortOf(entry)](entry));
    moment.classList.toggle("spoken-over", spokenOver.has(entry));
    holder.append(moment);
    // It may be taller than the room above the board, or that may have been scrolled out of sight.
    const above = scene.getBoundingClientRect().top - holder.getBoundingClientRect().top - moment.offsetTop;
    if (above > 0) moment.style.transform = `translateY(${above}px)`;
    sound(sortOf(entry));
  }
  schedule();
}

function schedule() {
  clearTimeout(timer);
  if (!shown) return;
  const toRead = Math.min(USUAL + PER_LETTER * (holder.querySelector(".words, .story")?.textContent.length ?? 0), LONGEST);
  timer = setTimeout(showNext, shown.since + (waiting.length ? SHORTEST : toRead) - Date.now());
}

/** What is undone, hidden or deleted goes at once. */
function stands({ id }) {
  return recentEntries().some((entry) => entry.id === id && !entry.matches(".struck"));
}

afterEntriesSinceLive(({ added }) => {
  // A new scene leaves the last one's moments behind, all but an ending that has only just come.
  const hasMovedOn = added.some((entry) => entry.matches(".opening"));
  if (hasMovedOn) waiting = [];
  const lastSpeech = added.findLastIndex(({ dataset }) => dataset.in);
  for (const entry of added.slice(0, Math.max(lastSpeech, 0))) spokenOver.add(entry);
  waiting = [...waiting, ...(document.hidden ? [] : added.filter(sortOf))].filter(stands);
  while (waiting.length > MOST_WAITING) {
    const firstRoll = waiting.findIndex((entry) => sortOf(entry) === "roll");
    waiting.splice(Math.max(firstRoll, 0), 1);
  }
  // A passage stays with the speaker, so it gives way to whoever answers it.
  const isAnswered = shown?.entry.matches(".aloud") && added.some(({ dataset }) => dataset.in);
  if (shown && stands(shown.entry) && !isAnswered && !hasMovedOn) schedule();
  else showNext();
});

// Whoever turns to the board has seen enough.
scene.addEventListener("pointerdown", () => shown && showNext());
addEventListener("keydown", ({ key }) => key === "Escape" && shown && showNext());
holder.setAttribute("aria-hidden", "true"); // The announcer reads the entry.
