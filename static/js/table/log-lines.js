// What a line cannot know from its own entry: its neighbours, and its speaker's portrait.

const SHORTEST_FOLD = 3;
const LATEST = 3; // entries, which a phone's screen reader has beside the scene

const log = document.getElementById("log");
let latest = [];
const unfolded = new Set(); // ids, each of which keeps its whole run open

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export const latestEntries = (count) => Array.prototype.slice.call(log.children, -count);
export const copyOf = (element) => element.cloneNode(true);
export const memberFor = (actor) => document.querySelector(`#party [data-actor="${actor}"]`);
export const portraitFor = (actor) => memberFor(actor)?.querySelector("img.avatar");

function* runsOfHousekeeping() {
  const run = [];
  for (const entry of log.getElementsByClassName("housekeeping")) {
    run.push(entry);
    if (!entry.nextElementSibling?.matches(".housekeeping")) yield run.splice(0);
  }
}

/** A run shows its latest note, with a button for the rest. */
function fold(run) {
  const isOpen = run.length < SHORTEST_FOLD || run.some(({ id }) => unfolded.has(id));
  const last = run.at(-1);
  for (const entry of run) {
    entry.toggleAttribute("hidden", !isOpen && entry !== last);
    if (entry !== last || run.length < SHORTEST_FOLD) entry.querySelector(".fold")?.remove();
  }
  if (run.length < SHORTEST_FOLD) return;
  const button = last.querySelector(".fold") ?? last.appendChild(make("button", "link fold"));
  const label = `${run.length - 1} earlier notes`;
  if (button.getAttribute("aria-label") !== label) button.setAttribute("aria-label", label);
  if (button.getAttribute("aria-expanded") !== String(isOpen)) button.setAttribute("aria-expanded", isOpen);
}

function showPortraits(entries) {
  const portraits = new Map();
  for (const entry of entries.filter(({ dataset }) => dataset.actor)) {
    const { actor } = entry.dataset;
    if (!portraits.has(actor)) portraits.set(actor, portraitFor(actor));
    const [wanted, shown] = [portraits.get(actor), entry.querySelector("img.avatar")];
    if (wanted?.src === shown?.src) continue;
    shown?.remove();
    if (wanted) entry.append(copyOf(wanted));
  }
}

/** With `:nth-last-child()`, each new entry would have all the others restyled. */
function markLatest() {
  const before = latest;
  latest = latestEntries(LATEST);
  for (const entry of before) entry.classList.toggle("latest", latest.includes(entry));
  for (const entry of latest) entry.classList.add("latest");
}

/** Given the entries that are new or have changed, or else all. */
export function tidyLines(entries = [...log.children]) {
  markLatest();
  for (const run of runsOfHousekeeping()) fold(run);
  showPortraits(entries);
  for (const entry of entries) {
    if (entry.matches(`[data-mentions~="${log.dataset.seat}"]`)) entry.classList.add("mention");
    // Or Tab would stop at every roll. Enter opens the one that is picked.
    for (const summary of entry.querySelectorAll("summary")) summary.tabIndex = -1;
  }
}

export function unfold(entry) {
  if (entry?.hidden) unfolded.add(entry.id);
  tidyLines();
}

log.addEventListener("click", ({ target }) => {
  if (!target.matches(".fold")) return;
  const run = [...runsOfHousekeeping()].find((each) => each.includes(target.parentElement));
  if (run[0].hidden) unfolded.add(run[0].id);
  else for (const { id } of run) unfolded.delete(id);
  tidyLines();
});
