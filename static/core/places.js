// Lays places on the scene's picture and joins them, and lets the GM move them.

import { send } from "../js/table/commands.js";
import { table } from "../js/table/connection.js";

// The ways to fit a board, best first, with the pixels between places. Failing both, it is a list.
const FITS = { roomy: 22, tight: 14 };
const CROWDED = 0.4; // the share of a board under its places, from which roomier ones cannot fit
const EDGE = 4;
const PIN_HEAD = 16; // A pin hangs from its point, so that it can grow without moving.
const BENDS = [0, 50, -50, 100, -100, 170, -170, 260, -260];
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
export const SLACK = 6; // pixels that a tap may wander before it is a drag

const clamp = (value, low, high) => Math.max(low, Math.min(value, high));
const placesOf = (board) => [...board.querySelectorAll(":scope > .place")];
const contentsOf = (board) => placesOf(board).map((place) => `${place.dataset.at} ${place.querySelectorAll("*").length} ${place.textContent}`).join();
const anchorOf = (place) => (place.matches(".pin") ? PIN_HEAD : place.offsetHeight / 2);
// Laying a board out may resize it, which is an error while the observer is still reporting.
const resizes = new ResizeObserver((entries) => requestAnimationFrame(() => entries.forEach(({ target }) => lay(target))));
const watched = new Set();
const redrawn = new Set();
const contents = new WeakMap(); // board → what was on it when it was laid out
const unsaved = new Map(); // place → where this page has put it, until the server has answered
let held; // the place whose grip was pressed, which the next press on the board puts down
let drag;

/** The whole picture, which `object-fit: cover` crops, measured from the board's corner. */
function pictureOf(board) {
  const image = board.querySelector(":scope > .backdrop") ?? table.querySelector("#backdrop img");
  const own = board.getBoundingClientRect();
  const frame = (image?.closest(".board, .view") ?? board).getBoundingClientRect();
  const ratio = image?.naturalWidth / image?.naturalHeight || 16 / 9;
  const w = Math.max(frame.width, frame.height * ratio);
  const h = w / ratio;
  const { x = 50, y = 50 } = image?.dataset ?? {};
  return { x: frame.x - own.x - ((w - frame.width) * x) / 100, y: frame.y - own.y - ((h - frame.height) * y) / 100, w, h };
}

function wishOf(place, picture, room) {
  const placed = unsaved.has(place) || "placed" in place.dataset;
  const [across, down] = unsaved.get(place) ?? place.dataset.at.split(" ");
  const [w, h, within] = [place.offsetWidth, place.offsetHeight, placed ? picture : room];
  const x = within.x + (within.w * across) / 100 - w / 2;
  return { place, placed, x, y: within.y + (within.h * down) / 100 - (placed ? anchorOf(place) : h / 2), w, h };
}

const touch = (a, b, gap) => a.x < b.x + b.w + gap && b.x < a.x + a.w + gap && a.y < b.y + b.h + gap && b.y < a.y + a.h + gap;

/** The nearest box to a wish that is in the room and clear of the others, if there is one. */
function nearest(wish, others, room, gap) {
  const tries = (at, size) => {
    const beside = others.flatMap((other) => [other[at] - wish[size] - gap, other[at] + other[size] + gap]);
    return [wish[at], ...beside].map((each) => clamp(each, room[at], room[at] + room[size] - wish[size]));
  };
  const away = ({ x, y }) => Math.hypot(x - wish.x, y - wish.y);
  if (wish.w > room.w || wish.h > room.h) return undefined;
  return tries("x", "w")
    .flatMap((x) => tries("y", "h").map((y) => ({ ...wish, x, y })))
    .sort((a, b) => away(a) - away(b))
    .find((box) => !others.some((other) => touch(box, other, gap - 1)));
}

/** Each place's box, or nothing if they do not all fit. Those that the GM placed choose first. */
function fit(board, gap) {
  const room = { x: EDGE, y: EDGE, w: board.clientWidth - 2 * EDGE, h: board.clientHeight - EDGE - gap };
  const picture = pictureOf(board);
  const wishes = placesOf(board).map((place) => wishOf(place, picture, room));
  wishes.sort((a, b) => b.placed - a.placed);
  // Pushing them all away from the middle leaves fewer gaps that are too small to use.
  for (const spread of [1, 1.2, 1.6]) {
    const outward = (wish, at, size) => wish[at] + (spread - 1) * (wish[at] + wish[size] / 2 - room[size] / 2);
    const boxes = [];
    const settle = (wish) => {
      const box = nearest({ ...wish, x: outward(wish, "x", "w"), y: outward(wish, "y", "h") }, boxes, room, gap);
      return box && boxes.push(box);
    };
    if (wishes.every(settle)) return boxes;
  }
  return undefined;
}

/** An SVG path between two places, bent as little as will take it round the others. */
function connection(ends, boxes, board) {
  const [a, b] = ends.map(({ x, y, w, h }) => ({ x: x + w / 2, y: y + h / 2 }));
  const length = Math.hypot(b.x - a.x, b.y - a.y);
  const curves = BENDS.map((bend) => {
    const via = { x: (a.x + b.x) / 2 + (bend * (b.y - a.y)) / length, y: (a.y + b.y) / 2 - (bend * (b.x - a.x)) / length };
    const along = (t, at) => (1 - t) ** 2 * a[at] + 2 * t * (1 - t) * via[at] + t ** 2 * b[at];
    const points = Array.from({ length: 24 }, (_, n) => ({ x: along(n / 24, "x"), y: along(n / 24, "y"), w: 0, h: 0 }));
    const isLost = (point) => !touch(point, board, 0) || boxes.some((box) => !ends.includes(box) && touch(point, box, 4));
    return { via, lost: points.filter(isLost).length };
  });
  const { via } = curves.reduce((best, each) => (each.lost < best.lost ? each : best));
  return `M${a.x} ${a.y}Q${via.x} ${via.y} ${b.x} ${b.y}`;
}

function join(board, boxes) {
  const svg = board.querySelector(":scope > svg");
  if (!svg) return;
  const whole = { x: 0, y: 0, w: board.clientWidth, h: board.clientHeight };
  const ends = (ids) => ids.map((id) => boxes.find((box) => box.place.dataset.place === id));
  const lines = JSON.parse(board.dataset.connections).map((ids) => connection(ends(ids), boxes, whole)).join("");
  for (const path of svg.children) if (path.getAttribute("d") !== lines) path.setAttribute("d", lines);
  svg.style.clipPath = `path(evenodd, "${[whole, ...boxes].map(({ x, y, w, h }) => `M${x} ${y}h${w}v${h}h${-w}z`).join("")}")`;
}

function markGrips(board) {
  for (const grip of board.querySelectorAll(".grip")) {
    const isHeld = String(grip.parentElement === held);
    if (grip.ariaPressed !== isHeld) grip.ariaPressed = isHeld;
  }
}

/** Tries each fit in turn, from the given one on. Returns the places' boxes, unless it is a list. */
function layFrom(board, first) {
  if (!board.clientWidth || drag?.moved) return undefined;
  const { scrollTop } = board;
  const names = [...Object.keys(FITS), "list"];
  contents.set(board, contentsOf(board));
  for (const name of names.slice(names.indexOf(first))) {
    if (board.dataset.fit !== name) board.dataset.fit = name;
    const boxes = FITS[name] && fit(board, FITS[name]);
    if (!boxes) continue;
    join(board, boxes);
    for (const { place, x, y } of boxes) put(place, x, y);
    return boxes;
  }
  board.scrollTop = scrollTop;
  table.dispatchEvent(new Event("listed"));
  return undefined;
}

const lay = (board) => layFrom(board, "roomy");

/** Each fit that is tried restyles the whole board, so a roomier one is tried only if it stands a chance. */
function layAgain(board) {
  const { fit: last = "roomy" } = board.dataset;
  if (last === "roomy" || contentsOf(board) === contents.get(board)) return layFrom(board, last);
  const boxes = layFrom(board, "tight");
  const covered = boxes?.reduce((sum, { w, h }) => sum + w * h, 0);
  return boxes && covered < CROWDED * board.clientWidth * board.clientHeight ? lay(board) : boxes;
}

function put({ style }, x, y) {
  style.setProperty("--left", `${Math.round(x)}px`);
  style.setProperty("--top", `${Math.round(y)}px`);
}

/** Lays out the boards that have been redrawn. */
export function arrange() {
  for (const gone of [...watched].filter((board) => !board.isConnected)) {
    watched.delete(gone);
    resizes.unobserve(gone);
  }
  for (const board of redrawn) {
    watched.add(board);
    resizes.observe(board);
    layAgain(board);
  }
  redrawn.clear();
}

function noteRedrawn(region) {
  for (const board of region.querySelectorAll(".board")) {
    redrawn.add(board);
    markGrips(board);
  }
}

/** Puts a place at a point of the window, or as near to it as its board reaches. */
async function move(place, clientX, clientY) {
  const board = place.parentElement;
  const [own, picture] = [board.getBoundingClientRect(), pictureOf(board)];
  const percent = (at, from, size) => clamp(Math.round(((at - from) / size) * 100), 0, 100);
  const x = percent(clamp(clientX - own.x, 0, own.width), picture.x, picture.w);
  const y = percent(clamp(clientY - own.y, 0, own.height), picture.y, picture.h);
  const at = [x, y];
  unsaved.set(place, at);
  lay(board);
  await send({ command: "move-place", about: board.dataset.scene, values: { place: place.dataset.place, x, y } });
  if (unsaved.get(place) === at) unsaved.delete(place);
  lay(board);
}

function pointOf(place) {
  const { x, y, width } = place.getBoundingClientRect();
  return [x + width / 2, y + anchorOf(place)];
}

function hold(place) {
  held = place;
  watched.forEach(markGrips);
  watched.forEach(lay);
}

function press(event) {
  const grip = event.target.closest(".grip");
  const place = held;
  if (drag?.moved) event.stopPropagation();
  else if (grip) hold(grip.parentElement === held ? undefined : grip.parentElement);
  else if (place) {
    hold();
    if (!event.detail || !place.parentElement?.contains(event.target)) return;
    event.preventDefault();
    event.stopPropagation();
    move(place, event.clientX, event.clientY);
  }
}

function nudge(event) {
  const step = event.target.matches(".grip") && STEPS[event.key];
  if (held && event.key === "Escape") hold();
  if (!step) return;
  event.preventDefault();
  const place = event.target.parentElement;
  const [x, y] = pointOf(place);
  const far = event.shiftKey ? place.offsetWidth * 1.5 : pictureOf(place.parentElement).w / 40;
  move(place, x + step[0] * far, y + step[1] * far);
}

table.addEventListener("pointerdown", ({ target, button, clientX, clientY }) => {
  const place = button === 0 && target.closest(".gm .board:not([data-fit=list]) > .place > :is(.grip, h2)")?.parentElement;
  drag = place ? { place, x: clientX - place.offsetLeft, y: clientY - place.offsetTop } : undefined;
});

addEventListener("pointermove", ({ clientX, clientY }) => {
  if (!drag?.place.isConnected) return;
  const { place } = drag;
  const [board, x, y] = [place.parentElement, clientX - drag.x, clientY - drag.y];
  drag.moved ||= Math.hypot(x - place.offsetLeft, y - place.offsetTop) >= SLACK;
  if (!drag.moved) return;
  put(place, clamp(x, 0, board.clientWidth - place.offsetWidth), clamp(y, 0, board.clientHeight - place.offsetHeight));
  join(board, placesOf(board).map((each) => ({ place: each, x: each.offsetLeft, y: each.offsetTop, w: each.offsetWidth, h: each.offsetHeight })));
});

function drop({ type }) {
  const ended = drag;
  if (!ended?.moved) return (drag = undefined);
  // After the click that ends a drag.
  setTimeout(() => {
    drag = undefined;
    if (type === "pointerup" && ended.place.isConnected) move(ended.place, ...pointOf(ended.place));
    hold();
  });
}

addEventListener("pointerup", drop);
addEventListener("pointercancel", drop);
table.addEventListener("click", press, { capture: true });
table.addEventListener("keydown", nudge);
table.addEventListener("htmx:after:settle", ({ target }) => noteRedrawn(target.closest("#backdrop") ? table : target));
table.addEventListener("htmx:after:swap", ({ detail }) => detail.ctx.response && arrange()); // A push waits to be measured.
table.addEventListener("load", ({ target }) => target.matches(".backdrop") && watched.forEach(lay), { capture: true });
document.fonts.addEventListener("loadingdone", () => watched.forEach(lay));
noteRedrawn(table);
