// Every seat is sent the same anchor for a [[link]]. Those whose names this seat knows get an address.

import { table } from "../table/connection.js";
import { afterEntries } from "../table/recent-entries.js";
import { askAbout } from "./names.js";

const REST = 2000; // milliseconds between looks at what the seat has learned
const LONGEST_QUERY = 3000; // characters, well within what proxies take
const LONGEST_NAME = 300;

const addresses = new Map(); // a name → its panel's address, or null
const asked = new Set();
let timer;

const anchors = () => [...table.querySelectorAll("a[data-name]")];

function* batches(names) {
  let batch = [];
  for (const name of names) {
    if (batch.length && encodeURIComponent([...batch, name].join("&name=")).length > LONGEST_QUERY) yield batch.splice(0);
    batch.push(name);
  }
  if (batch.length) yield batch;
}

async function lookUp(names) {
  for (const batch of batches(names)) {
    const { targets } = await askAbout("names/", batch.map((name) => ["name", name]));
    const found = new Map(Object.entries(targets));
    for (const name of batch) {
      const target = found.get(name);
      addresses.set(name, target ? `panel/${target.panel}/?about=${target.about}` : null);
    }
  }
  mark();
}

function mark() {
  const fresh = [];
  for (const anchor of anchors()) {
    const { name } = anchor.dataset;
    const address = addresses.get(name) ?? null;
    if (!address) anchor.removeAttribute("href");
    else if (anchor.getAttribute("href") !== "./") anchor.setAttribute("href", "./");
    if (!asked.has(name) && name.length <= LONGEST_NAME) fresh.push(name);
    asked.add(name);
  }
  if (fresh.length) lookUp(fresh).catch(() => {}); // They stay text until the next look.
}

function lookAgainSoon() {
  timer ??= setTimeout(() => {
    timer = undefined;
    asked.clear();
    mark();
  }, REST);
}

// A morph takes the addresses away again.
new MutationObserver(mark).observe(table, { childList: true, subtree: true, attributeFilter: ["href", "data-name"] });

// Chat and rolls teach nobody a name.
afterEntries(({ added }) => {
  const isNews = (entry) => entry.matches(".clue") || !(entry.dataset.by || entry.querySelector(".die"));
  if (!added.length || added.some(isNews)) lookAgainSoon();
});
table.addEventListener("saved", lookAgainSoon);
new MutationObserver(lookAgainSoon).observe(document.getElementById("party"), { childList: true, subtree: true });

table.addEventListener("click", (event) => {
  const anchor = event.target.closest("a[data-name][href]");
  if (!anchor) return;
  event.preventDefault();
  htmx.ajax("GET", addresses.get(anchor.dataset.name), { source: table, target: "#panel", swap: "innerMorph" });
});

mark();
