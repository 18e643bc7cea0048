// Who else is typing. Each signal lapses by itself, so a page that vanishes leaves nothing behind.

import { afterEntries } from "../table/recent-entries.js";

const BELIEVED_FOR = 6000; // milliseconds: somewhat more than lies between two signals
const MOST_NAMES = 2;

const label = document.getElementById("typing");
const typists = new Map(); // by seat

function draw() {
  const names = [...typists.values()].map(({ name }) => `\u2068${name}\u2069`); // as in <bdi>
  const who = names.length > MOST_NAMES ? "Several people" : names.join(" and ");
  label.textContent = who && `${who} ${names.length === 1 ? "is" : "are"} typing…`;
}

function forget(seat) {
  clearTimeout(typists.get(seat)?.timer);
  if (typists.delete(seat)) draw();
}

export function showTypist({ seat, name }) {
  clearTimeout(typists.get(seat)?.timer);
  typists.set(seat, { name, timer: setTimeout(forget, BELIEVED_FOR, seat) });
  draw();
}

afterEntries(({ added }) => added.forEach(({ dataset }) => forget(dataset.by)));
