// What an editor has made opens when its dialog closes.

import { table } from "../table/connection.js";

function openPanel(key, about) {
  htmx.ajax("GET", `panel/${key}/?about=${about}`, { source: table, target: "#panel", swap: "innerMorph" });
}

function pointOut(id) {
  const card = [...table.querySelectorAll(`[id$="-${id}"]`)].find((each) => each.getClientRects().length);
  card?.scrollIntoView({ block: "center" });
  card?.animate({ outline: ["3px solid", "3px solid", "3px solid transparent"] }, 2000);
  return card;
}

export function open({ id, panel, about }) {
  if (about) {
    // It was made for a scene, whose page has its card, or will have with the next push.
    if (!pointOut(id)) table.addEventListener("pushed", () => pointOut(id), { once: true });
  } else if (table.querySelector('#panel > [data-key="plot"]')) {
    openPanel("plot", id);
  } else if (panel) {
    openPanel(panel, id);
  }
}
