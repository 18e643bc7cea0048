// What a line cannot know from its own entry: its neighbours, and its speaker's portrait.

const SHORTEST_FOLD = 3;

const log = document.getElementById("log");
const unfolded = new Set(); // ids, each of which keeps its whole run open

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

export const copyOf = (element) => element.cloneNode(true);
export const memberFor = (actor) => document.querySelector(`#party [data-actor="${actor}"]`);
export const portraitFor = (actor) => memberFor(actor)?.querySelector("img.avatar");

function* runsOfHousekeeping() {
  let run = [];
  for (const entry of [...log.children, null]) {
    if (entry?.classList.contains("housekeeping")) run.push(entry);
    else if (run.length) yield run.splice(0);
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

function showPortraits() {
  const portraits = new Map();
  for (const entry of log.querySelectorAll(":scope > [data-actor]")) {
    const { actor } = entry.dataset;
    if (!portraits.has(actor)) portraits.set(actor, portraitFor(actor));
    const [wanted, shown] = [portraits.get(actor), entry.querySelector("img.avatar")];
    if (wanted?.src === shown?.src) continue;
    shown?.remove();
    if (wanted) entry.append(copyOf(wanted));
  }
}

export function tidyLines() {
  for (const run of runsOfHousekeeping()) fold(run);
  showPortraits();
  for (const entry of log.querySelectorAll(`[data-mentions~="${log.dataset.seat}"]:not(.mention)`)) entry.classList.add("mention");
  // Or Tab would stop at every roll. Enter opens the one that is picked.
  for (const summary of log.querySelectorAll("summary:not([tabindex])")) summary.tabIndex = -1;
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
