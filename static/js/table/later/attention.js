// When the table starts waiting for you, the title flashes and, if you like, a chime sounds.
// The title also counts unread lines.

import { afterPush } from "../connection.js";
import { log, state } from "../log-window.js";
import { sound } from "./sounds.js";

const MOST_UNREAD = 99;

const title = document.title;
const dock = document.querySelector(".dock");
let flashing;
let isLit = false;

function draw() {
  const { unread } = state;
  const count = unread > MOST_UNREAD ? `(${MOST_UNREAD}+) ` : unread ? `(${unread}) ` : "";
  const wanted = `${count}${isLit ? "● Your move · " : ""}${title}`;
  if (document.title !== wanted) document.title = wanted;
}

function flash() {
  isLit = document.hasFocus() || !isLit;
  draw();
}

log.addEventListener("counted", draw);
draw();

afterPush(() => {
  const waiting = Boolean(dock.querySelector(".mine"));
  if (waiting === Boolean(flashing)) return;
  clearInterval(flashing);
  flashing = waiting && setInterval(flash, 1000);
  isLit = waiting;
  draw();
  if (waiting) sound("turn");
});
