// The casebook's board: keeps it drawn, and answers its buttons and keys.

import { table } from "../../js/table/connection.js";
import { board, canEdit, edit, isListed, move, open, say } from "./actions.js";
import { fit, pan, refresh, resize, reveal, spotAt, zoom } from "./camera.js";
import "./gestures.js";
import { cardOf, lay, part, pickOut, spots } from "./sheet.js";

const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SPOTS = /<div id="cork-spots" hidden>([^<]*)/;
const holder = document.getElementById("panel");
const resizes = new ResizeObserver(() => board() && follow());
let watched;
let lastSent; // the HTML of the cards and links
let held; // the card that the next press on the board puts down

const opened = () => cardOf(board().dataset.opened);

function follow() {
  resize();
  if (opened() && !isListed()) reveal(opened());
}

function draw() {
  if (!board()) return;
  const cork = document.getElementById("cork");
  if (watched !== cork) {
    resizes.disconnect();
    resizes.observe((watched = cork));
  }
  part("switch").firstElementChild.ariaPressed = String(isListed());
  lay();
  const [was, now] = [part("cards").querySelector("[aria-current]"), opened()?.firstElementChild];
  if (was !== now) {
    was?.removeAttribute("aria-current");
    now?.setAttribute("aria-current", "true");
  }
  pickOut(opened());
  refresh();
}

function hold(card) {
  held = card;
  say(card ? "Press the board where the card should go." : "");
}

function list(isOn) {
  holder.toggleAttribute("data-cork-list", isOn);
  draw();
}

async function close() {
  const card = opened();
  await open();
  card?.firstElementChild.focus();
}

const TOOLS = {
  in: () => zoom(1.3),
  out: () => zoom(1 / 1.3),
  fit,
  close,
  list: () => list(!isListed()),
  hold() {
    const card = opened();
    list(false);
    hold(card);
    card.firstElementChild.focus();
  },
};

table.addEventListener("click", async (event) => {
  const { target, detail, clientX, clientY } = event;
  if (!target.closest("#corkboard")) return;
  const [tool, card, label] = ["[data-cork]", ".paper", "#cork-links button"].map((each) => target.closest(each));
  if (tool) return TOOLS[tool.dataset.cork]();
  const carried = held;
  hold();
  if (carried?.isConnected && detail && target.closest("#cork")) move(carried, spotAt({ x: clientX, y: clientY }));
  else if (label) edit("edit-drawn-link", label.parentElement);
  else if (card) {
    await open(card);
    if (!detail || isListed()) part("page")?.focus();
  }
});

table.addEventListener("keydown", (event) => {
  const { target, key, shiftKey } = event;
  if (!target.closest("#corkboard") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (key === "Escape" && held) return hold();
  if (key === "Escape" && opened() && !target.matches("input, textarea")) return close();
  if (!STEPS[key] || isListed() || !target.closest("#cork")) return;
  event.preventDefault();
  const [across, down] = STEPS[key].map((step) => step * (shiftKey ? 100 : 20));
  const card = canEdit() && target.closest(".paper");
  if (!card) return pan(-3 * across, -3 * down);
  move(card, { x: spots.get(card).x + across, y: spots.get(card).y + down });
  reveal(card);
});

table.addEventListener("focusin", ({ target }) => {
  if (!isListed() && target.matches("#cork button:focus-visible")) reveal(target);
});

// A move changes only the list of spots, so nothing need be parsed or morphed.
holder.addEventListener("redrawing", (event) => {
  const [old, now] = [event.detail.old, event.detail.html].map((html) => html.split(SPOTS));
  if (!board() || now.length !== 3 || old[0] !== now[0] || old[2] !== now[2]) return;
  // A request may have drawn a later board than the socket has sent.
  if (now[1].trim().split("\n").length !== spots.size) return;
  event.preventDefault();
  part("spots").textContent = now[1];
  draw();
});

// Nor does opening a card change the others, of which there may be hundreds.
table.addEventListener("htmx:before:swap", ({ detail: { tasks } }) => {
  const sent = tasks.find((task) => task.target === holder)?.fragment.querySelector("#cork-sheet");
  if (!sent) return;
  const [shown, html] = [part("sheet"), sent.innerHTML];
  const isSame = Boolean(shown) && html === lastSent;
  shown?.toggleAttribute("hx-morph-skip", isSame);
  if (isSame) sent.replaceChildren();
  lastSent = html;
});

table.addEventListener("saved", ({ detail }) => detail.command === "tidy-board" && board() && fit());
table.addEventListener("htmx:after:settle", ({ target }) => target === holder && draw());
list(matchMedia("(max-width: 40rem)").matches);
