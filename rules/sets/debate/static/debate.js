// The hand picks for whichever form is asking for cards, and the Stage picks that card's target.

import { afterPush, measureAfterPush, table } from "../js/table/connection.js";

const stage = table.querySelector(".stage");
const all = (selector, within = stage) => [...(within?.querySelectorAll(selector) ?? [])];
const PEEK = 24; // pixels of the card before the chosen one
const CARD = "[name=card], [name=cards]";
const idsIn = (text) => text?.split(" ").filter(Boolean) ?? [];
const chosenCard = () => stage.querySelector(".hand [aria-pressed=true]");
const choiceOf = (card) => all(CARD, asking()).find((each) => each.value === card.dataset.card);

function asking() {
  const call = stage.querySelector(".hand")?.dataset.call;
  return stage.querySelector(call ? `#p-${call}` : ".dock")?.querySelector(CARD)?.form ?? null;
}

function show() {
  const form = asking();
  for (const card of all(".hand [data-card]")) {
    const choice = choiceOf(card);
    card.ariaPressed = String(Boolean(choice?.checked));
    card.classList.toggle("barred", Boolean(form) && (!choice || choice.disabled));
    card.title = choice?.title ?? "";
    choice?.closest("label")?.toggleAttribute("hidden", true);
  }
  showTargets(form?.matches(".play") ? form : null);
}

/** Allies are offered for a hostile Action only when it reaches nobody else, or one is tapped. */
function showTargets(form) {
  const card = form?.querySelector("[name=card]:checked");
  const [aims, also] = [idsIn(card?.dataset.aims), idsIn(card?.dataset.also)];
  const [legal, lit] = [[...aims, ...also], aims.length ? aims : also];
  if (card && !legal.includes(form.elements.target.value)) aim(lit[0]);
  const aimed = card && form.querySelector("[name=target]:checked");
  for (const target of all("[name=target]", form)) {
    target.parentElement.hidden = !lit.includes(target.value) && target !== aimed;
  }
  for (const token of all(".debate .token")) {
    token.toggleAttribute("data-legal", legal.includes(token.dataset.piece));
    token.classList.toggle("target", lit.includes(token.dataset.piece));
    token.classList.toggle("aimed", token.dataset.piece === aimed?.value);
  }
  if (!form) return;
  form.querySelector("button").disabled = !card;
  form.querySelector("[data-chosen]").textContent = chosenCard()?.querySelector("b")?.textContent ?? "a card";
}

function aim(id) {
  all("[name=target]", asking()).find((each) => each.value === id)?.click();
}

/** As many must be picked as were suggested, so one more takes the place of another. */
function keepToCount(latest) {
  const choices = all("[name=cards]", latest.form);
  const picked = choices.filter((each) => each.checked);
  if (picked.length <= choices.filter((each) => each.defaultChecked).length) return;
  const others = picked.filter((each) => each !== latest);
  (others.find((each) => each.defaultChecked) ?? others[0])?.click();
}

table.addEventListener("click", ({ target }) => {
  const card = target.closest(".hand [data-card]");
  const choice = card && choiceOf(card);
  const error = choice?.form.querySelector("[data-error]");
  if (error) error.textContent = choice.title;
  choice?.click();
  if (choice?.name === "cards") keepToCount(choice);
  // A target that was picked for one card is not carried over to an ally by another.
  if (choice?.checked && !idsIn(choice.dataset.aims).includes(choice.form.elements.target?.value)) {
    aim(idsIn(choice.dataset.aims)[0]);
  }
});

// A tap that aims is kept from the board, where it would pick the token up.
table.addEventListener(
  "click",
  (event) => {
    const token = event.target.closest(".debate [data-legal]:not(.aimed)");
    if (!token) return;
    event.stopPropagation();
    aim(token.dataset.piece);
  },
  { capture: true },
);

/** A deck's editor counts its cards, beside Save. */
function countDeck() {
  const copies = all('[name^="copies."]', document.getElementById("dialog"));
  const foot = copies[0]?.form.querySelector(".buttons");
  if (!foot) return;
  const total = foot.querySelector("output") ?? foot.appendChild(document.createElement("output"));
  const count = copies.reduce((sum, each) => sum + (Number(each.value) || 0), 0);
  Object.assign(total, { className: "deck-total", value: `${count} ${count === 1 ? "card" : "cards"}` });
}

for (const type of ["input", "htmx:after:settle"]) table.addEventListener(type, countDeck);
// Before the dock asks for the odds, so that it asks about a legal target.
table.addEventListener("change", show, { capture: true });
table.addEventListener("sent", () => setTimeout(show));

let newlyChosen;
afterPush(() => {
  const before = chosenCard();
  show();
  if (chosenCard() !== before) newlyChosen = chosenCard();
});
measureAfterPush(() => {
  newlyChosen?.parentElement?.scrollTo({ left: newlyChosen.offsetLeft - PEEK });
  newlyChosen = null;
});
