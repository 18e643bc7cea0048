// Pieces glide, and a drag, a tap or a key sends one along a route: see templates/core/board.html.

import { send } from "../js/table/commands.js";
import { afterPush, measureAfterPush, table } from "../js/table/connection.js";
import { SLACK, arrange } from "./places.js";

const GLIDE = { duration: 420, easing: "ease-out" };
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const scene = document.getElementById("board").parentElement;
const parts = [".side", ".stage"].map((part) => table.querySelector(part)); // all but the long log
const BOARDS = ":is(#board, #sideboard)"; // A panel can draw places too, but nothing moves there.

const all = (selector) => [...scene.querySelectorAll(`${BOARDS} :is(${selector})`)];
const anywhere = (selector) => parts.flatMap((part) => [...part.querySelectorAll(selector)]);
const idOf = (element) => element.dataset.piece ?? element.dataset.place;
const piecesOf = (route) => route.dataset.pieces.split(" ");

let picked; // a piece's id
let stops = new Map(); // what is lit, by id → what would be sent
let drag;
let before = new Map();
let followed; // where the seat's own piece was when it was last brought into view

/** Writing the same value again would still have the board laid out. */
function assign(element, values) {
  for (const [name, value] of Object.entries(values)) if (element[name] !== value) element[name] = value;
}

function light() {
  const routes = anywhere("[data-route]");
  const movable = new Set(routes.flatMap(piecesOf));
  if (!movable.has(picked)) picked = undefined;
  const open = routes.filter((route) =>
    picked ? piecesOf(route).includes(picked) : "ready" in route.dataset,
  );
  // Where two routes lead to one stop, the later on the page has it: the dock's, over the board's.
  stops = new Map(open.flatMap(stopsOf));
  for (const piece of all("[data-piece]")) {
    const id = idOf(piece);
    piece.classList.toggle("movable", movable.has(id));
    piece.classList.toggle("lit", stops.has(id));
    assign(piece, { ariaPressed: movable.has(id) ? String(id === picked) : null });
  }
  for (const place of all("[data-place]")) {
    const stop = stops.get(idOf(place));
    place.classList.toggle("lit", Boolean(stop));
    assign(place.querySelector(":scope > .go"), { hidden: !stop, textContent: stop?.words ?? "" });
  }
}

function stopsOf(route) {
  const { command, about, field, pieceField } = route.dataset;
  const piece = pieceField ? { [pieceField]: picked ?? piecesOf(route)[0] } : {};
  return [...route.children].map((stop) => [
    stop.dataset.onto,
    { words: stop.textContent, sent: { command, about, values: { ...piece, [field]: stop.value } } },
  ]);
}

function pick(id) {
  picked = id;
  light();
}

async function go(target) {
  if (scene.ariaBusy) return;
  const piece = picked;
  scene.ariaBusy = "true";
  await send(stops.get(idOf(target)).sent);
  scene.ariaBusy = null;
  pick();
  all("[data-piece]").find((each) => idOf(each) === piece)?.focus({ preventScroll: true });
}

/** From the board's corner, or every piece would glide whenever a push scrolled the page. */
function spot(piece) {
  const [own, board] = [piece, document.getElementById("board")].map((e) => e.getBoundingClientRect());
  return { x: own.x - board.x, y: own.y - board.y, width: own.width };
}

function measure() {
  before = new Map(all("[data-piece]").map((piece) => [idOf(piece), spot(piece)]));
}

function glide() {
  const pieces = calm.matches || drag?.moved ? [] : all("[data-piece]");
  // All are measured first, since an animation would have the next one's styles worked out again.
  for (const [piece, to] of pieces.map((each) => [each, spot(each)])) {
    const from = before.get(idOf(piece));
    if (!from?.width || (from.x === to.x && from.y === to.y)) continue;
    piece.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, GLIDE);
  }
}

/** Only when it or its board has changed, so as not to take the board from someone who scrolls it. */
function follow() {
  const id = anywhere("[data-follow]")[0]?.value;
  const piece = all("[data-fit=list] [data-piece]").find((each) => idOf(each) === id);
  const [place, board] = [piece?.closest(".place"), piece?.closest(".board")];
  const now = piece && `${id} ${place.id} ${board.clientHeight}`;
  if (now && now !== followed) {
    const [own, around, frame] = [piece, place, board].map((each) => each.getBoundingClientRect());
    board.scrollTop += Math.max(around.top - frame.top, own.bottom - frame.bottom);
  }
  followed = now;
}

function litUnder({ clientX, clientY }) {
  return document.elementsFromPoint(clientX, clientY).find((each) => each.matches(`${BOARDS} .lit`));
}

scene.addEventListener("click", ({ target, detail }) => {
  if (drag?.moved) return;
  const piece = target.closest("[data-piece]");
  const place = target.closest("[data-place]");
  const control = target.closest("button:not(.go), a, input, label, summary");
  if (piece?.matches(".lit")) go(piece);
  else if (piece?.matches(".movable")) {
    pick(idOf(piece) === picked ? undefined : idOf(piece));
    const byKeyboard = detail === 0;
    if (picked && byKeyboard) all(".lit > .go, [data-piece].lit")[0]?.focus();
  } else if (!control && place?.matches(".lit")) go(place);
});

scene.addEventListener("keydown", (event) => {
  if (event.key === "Escape") pick();
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  if (!step || !event.target.matches(`${BOARDS} :is([data-piece], .go)`)) return;
  event.preventDefault();
  const ring = all(".lit > .go, [data-piece]:is(.lit, :focus)");
  ring.at((ring.indexOf(event.target) + step) % ring.length).focus();
});

scene.addEventListener("pointerdown", ({ target, clientX, clientY, button }) => {
  const piece = button === 0 && target.closest(".movable");
  drag = piece ? { piece, x: clientX, y: clientY, moved: false } : undefined;
});

addEventListener("pointermove", (event) => {
  if (!drag || drag.dropped) return;
  const [x, y] = [event.clientX - drag.x, event.clientY - drag.y];
  if (!drag.moved && Math.hypot(x, y) < SLACK) return;
  if (!drag.moved) pick(idOf(drag.piece));
  drag.moved = true;
  drag.piece.classList.add("dragged");
  drag.piece.style.translate = `${x}px ${y}px`;
  const under = litUnder(event);
  for (const each of all(".lit")) each.classList.toggle("under", each === under);
});

async function drop(event) {
  const ended = drag;
  if (!ended?.moved) return (drag = undefined);
  ended.dropped = true;
  setTimeout(() => (drag = undefined)); // after the click that ends a drag
  const target = event.type === "pointerup" && litUnder(event);
  if (target) await go(target);
  for (const each of all(".dragged, .under")) each.classList.remove("dragged", "under");
  ended.piece.style.translate = "";
  pick();
}

table.addEventListener("sent", () => pick());
addEventListener("pointerup", drop);
addEventListener("pointercancel", drop);
table.addEventListener("listed", follow);
table.addEventListener("pushing", measure);
afterPush(light);
measureAfterPush(() => {
  arrange();
  follow();
  glide();
});
