// The glossary panel, read once for each scene, so that any words on the page can be looked up.

import { afterPush, table } from "../connection.js";
import { sceneOn } from "../scene.js";

let meanings = new Map(); // a spelling → its meaning in each rule set, the scene's own first
let readFor;

const plain = (words) => words.toLowerCase().replaceAll("’", "'");

async function read() {
  const scene = (readFor = sceneOn());
  const response = await fetch(`panel/glossary/${location.search}`, { redirect: "error" });
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (scene !== readFor) return;
  meanings = new Map();
  for (const entry of page.querySelectorAll("[data-spellings]")) {
    const { chapter, inPlay } = entry.closest("[data-chapter]").dataset;
    for (const spelling of entry.dataset.spellings.split("|").map(plain)) {
      const meaning = { entry, chapter, inPlay: inPlay !== undefined };
      meanings.set(spelling, [...(meanings.get(spelling) ?? []), meaning]);
    }
  }
  table.dispatchEvent(new Event("glossary"));
}

/** A failure is tried again after the next push. */
const refresh = () => read().catch(() => (readFor = undefined));

/** Between scenes, the GM may have changed the house values at any time. */
export async function refreshIfLoose() {
  if (!sceneOn()) await refresh();
}

/** Rule sets share words, such as Charisma, so the meaning depends on where they stand. */
export function meaningsOf(words, element) {
  const found = meanings.get(plain(words));
  if (!found) return [];
  const title = element.closest(".sheet, dialog")?.querySelector("h2")?.textContent ?? "";
  const named = found.filter(({ chapter }) => title.includes(chapter));
  if (named.length || element.closest(".sheet")) return named;
  const inPlay = found.filter((meaning) => meaning.inPlay).slice(0, 1);
  if (element.closest(".dock, #board, #sideboard, #heading")) return inPlay;
  return inPlay.length && element.closest(".log, dialog") ? inPlay : found;
}

// It is large, and so waits until someone is there to use it.
const someoneIsThere = new Promise((resolve) => {
  for (const type of ["pointermove", "pointerdown", "keydown"]) addEventListener(type, resolve, { once: true, capture: true });
});
someoneIsThere.then(() => afterPush(() => readFor !== sceneOn() && refresh()));
