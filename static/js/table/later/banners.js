// The offers above the table: of a recap, and of a way to keep a guest's seat.

import { afterRedraw, table } from "../connection.js";

// The recap's stays until it is taken or dismissed in this browser.
const banner = table.querySelector("#previously");
const key = `parley-recap:${location.pathname}`;
const offer = () => banner.firstElementChild?.dataset.offer;

function update() {
  banner.toggleAttribute("hidden", localStorage.getItem(key) === offer());
}

banner.addEventListener("click", ({ target }) => {
  if (!target.closest("a, [data-dismiss]")) return;
  localStorage.setItem(key, offer());
  update();
  table.querySelector(".scene").focus();
});
banner.addEventListener("htmx:after:settle", update);
update();

// The seat's is due once there is something to lose: a character, or a whisper.
const keepSeat = table.querySelector(".keep-seat:not(.due)");
const SOMETHING = '.side .own, .entry[data-sort="whispers"]';
if (keepSeat) afterRedraw((element) => (element.matches(SOMETHING) || element.querySelector(SOMETHING)) && keepSeat.classList.add("due"));
