// The dock of a Social Scene, and the cards of its cast.

import { afterPush, table } from "../js/table/connection.js";

const dock = table.querySelector(".dock");

/** Most responses are never opened, so each fetches its odds only once it is. */
function askForOdds() {
  const form = dock.querySelector(".responses > .move:has(:checked) + form");
  if (form?.querySelector(".forecast:empty")) form.dispatchEvent(new Event("change", { bubbles: true }));
}

/** The GM chooses the speaker too, who cannot be their own subject. */
function hideSpeaker() {
  for (const subject of dock.querySelectorAll(".maneuver [name=subjects]")) {
    subject.closest("label").hidden = subject.value === subject.form.elements.actor.value;
  }
}

/** For Safari 16, which has no popovers. */
function showInDialog({ target }) {
  const card = target.closest(".talker > button")?.nextElementSibling;
  if (!card) return;
  const dialog = document.getElementById("dialog");
  const copy = Object.assign(document.createElement("div"), { className: "card particulars" });
  copy.append(...card.cloneNode(true).childNodes);
  dialog.replaceChildren(document.getElementById("particulars-header").content.cloneNode(true), copy);
  htmx.process(dialog);
  dialog.showModal();
}

if (!HTMLElement.prototype.showPopover) table.addEventListener("click", showInDialog);
table.addEventListener("change", ({ target }) => {
  if (target.name === "move") askForOdds();
  hideSpeaker();
});
table.addEventListener("htmx:after:settle", ({ target }) => target.id === "moves" && askForOdds());
afterPush(hideSpeaker);
