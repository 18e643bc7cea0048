// The record and the tray of evidence: see templates/core/casebook.html.

const table = document.getElementById("table");
const scene = table.querySelector(".scene");
const cards = () => [...scene.querySelectorAll(".case-row .card")];
const contradicts = (clue, statement) => statement.querySelector(`[data-link="${clue.dataset.evidence}"]`);

/** Pointing at a statement lights the evidence against it, and the other way round. */
function light({ target }) {
  for (const lit of table.querySelectorAll(".case-row .lit")) lit.classList.remove("lit");
  const card = target.closest(".case-row .card");
  if (!card) return;
  const linked = cards().filter((other) => contradicts(card, other) || contradicts(other, card));
  if (linked.length) for (const each of [card, ...linked]) each.classList.add("lit");
}

/** Sideways only: `scrollIntoView` would move the scene too. */
function slideTo(card) {
  const row = card.closest(".case-row");
  const [outer, inner] = [row, card].map((each) => each.getBoundingClientRect());
  row.scrollLeft += Math.min(inner.left - outer.left, 0) + Math.max(inner.right - outer.right, 0);
}

let known = new Set(cards().map((card) => card.id));

function showNewCards() {
  const all = cards();
  for (const card of all.filter(({ id }) => !known.has(id))) {
    const isInUse = card.closest(".case-row").querySelector(":focus-visible");
    if (!isInUse) slideTo(card);
  }
  known = new Set(all.map((card) => card.id));
}

// A clue that is dropped on a statement opens Confront with both chosen.
const CLUE = "application/x-parley-clue";
const CONFRONT = '[hx-get^="do/confront/"]';
const dropTarget = ({ target, dataTransfer }) => dataTransfer.types.includes(CLUE) && target.closest?.(`.statement:has(${CONFRONT})`);

function markTarget(card) {
  table.querySelector(".statement.aimed-at")?.classList.remove("aimed-at");
  if (card) card.classList.add("aimed-at");
}

table.addEventListener("dragstart", ({ target, dataTransfer }) => {
  const clue = target.closest?.("[data-evidence]");
  if (clue) dataTransfer.setData(CLUE, clue.dataset.evidence);
});
table.addEventListener("dragover", (event) => {
  const card = dropTarget(event);
  markTarget(card);
  if (card) event.preventDefault();
});
table.addEventListener("dragend", () => markTarget());
table.addEventListener("drop", (event) => {
  const card = dropTarget(event);
  if (!card) return;
  event.preventDefault();
  const address = card.querySelector(CONFRONT).getAttribute("hx-get");
  htmx.ajax("GET", `${address},${event.dataTransfer.getData(CLUE)}`, { source: table, target: "#dialog" });
});

table.addEventListener("pointerover", light);
table.addEventListener("focusin", light);
table.addEventListener("settled", showNewCards);
table.addEventListener("toggle", ({ target }) => target.matches(".case-row .card[open]") && slideTo(target), true);
