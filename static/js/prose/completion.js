// Offers the names that this seat knows, as a [[link]] is typed in any field of the table, or an @name in chat.

import { table } from "../table/connection.js";
import { make } from "../table/log-lines.js";
import { askAbout } from "./names.js";

const LINK = /(\[\[)([^[\]|\n]{0,80})$/;
const MENTION = /(?:^|[^\w@/\\=+.-])(@)((?:[^\s@]{1,30}(?: [^\s@]{1,30}){0,2})?)$/;
const ROLL = /^\s*\/(?!(me|em|emote|ooc|w|whisper)\s)/i; // in which an @ names a rating
const GAP = 4;

const list = make("ul", "completions");
let field;
let chosen = 0;
let turns = 0;

/** The sign that opens a name at the caret, and what has been typed after it. */
function begunIn(box) {
  const before = box.value.slice(0, box.selectionStart);
  const isChat = box.closest("#composer") && !ROLL.test(before);
  const [, after, typed] = LINK.exec(before) ?? (isChat ? MENTION.exec(before) : null) ?? [];
  return after && { after, typed };
}

function close() {
  turns += 1;
  list.remove();
  for (const name of ["aria-controls", "aria-activedescendant"]) field?.removeAttribute(name);
}

function choose(index) {
  chosen = (index + list.children.length) % list.children.length;
  for (const [at, option] of [...list.children].entries()) option.setAttribute("aria-selected", at === chosen);
  field.setAttribute("aria-activedescendant", list.children[chosen].id);
  list.children[chosen].scrollIntoView({ block: "nearest" });
}

/** Under the field if there is room above a phone's keyboard, and otherwise over it. */
function place() {
  const { left, top, bottom } = field.getBoundingClientRect();
  const { offsetTop, height, width } = visualViewport;
  const isBelow = bottom + GAP + list.offsetHeight <= offsetTop + height;
  list.style.top = `${isBelow ? bottom + GAP : Math.max(top - GAP - list.offsetHeight, offsetTop)}px`;
  list.style.left = `${Math.max(Math.min(left, width - list.offsetWidth), 0)}px`;
}

function option({ name, sort }, index) {
  const item = make("li", "", make("bdi", "", name), " ", make("small", "muted", sort));
  item.id = `completion-${index}`;
  item.setAttribute("role", "option");
  return item;
}

function accept(item) {
  const { after, typed } = begunIn(field) ?? {};
  close();
  if (!after) return;
  const { selectionStart: caret, value } = field;
  const [leftover, closing] = after === "@" ? [/^ /, " "] : [/^[^[\]|\n]*(\]\]|\|)/, "]]"];
  const rest = leftover.exec(value.slice(caret)); // of a name that is being corrected
  const name = item.firstChild.textContent;
  field.setRangeText(name + (rest?.[1] ?? closing), caret - typed.length, caret + (rest?.[0].length ?? 0), "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

export async function complete(box) {
  const begun = begunIn(box);
  if (!begun) return close();
  const { after, typed } = begun;
  const turn = (turns += 1);
  const { suggestions } = await askAbout("names/complete/", [["q", typed], ["after", after]]).catch(() => ({ suggestions: [] }));
  if (turn !== turns) return;
  // A whole @name needs no closing, so Enter is free to send it.
  const isWhole = after === "@" && suggestions[0]?.name.toLowerCase() === typed.toLowerCase();
  if (!suggestions.length || isWhole || document.activeElement !== box) return close();
  field = box;
  list.replaceChildren(...suggestions.map(option));
  (box.closest("dialog") ?? table).append(list);
  list.setAttribute("aria-label", after === "@" ? "People to mention" : "Names to link to");
  field.setAttribute("aria-controls", list.id);
  place();
  choose(0);
}

const KEYS = {
  ArrowDown: () => choose(chosen + 1),
  ArrowUp: () => choose(chosen - 1),
  Enter: () => accept(list.children[chosen]),
  Tab: () => accept(list.children[chosen]),
  Escape: close,
};

// Ahead of the field's own keys: Enter would send the message, and Escape close the dialog.
addEventListener(
  "keydown",
  (event) => {
    if (!list.isConnected || event.isComposing || !KEYS[event.key]) return;
    if (!begunIn(field)) return close();
    event.preventDefault();
    event.stopImmediatePropagation();
    KEYS[event.key]();
  },
  { capture: true },
);

list.id = "completions";
list.setAttribute("role", "listbox");
list.addEventListener("mousedown", (event) => event.preventDefault()); // The field keeps the focus.
list.addEventListener("click", ({ target }) => target.closest("li") && accept(target.closest("li")));
table.addEventListener("focusout", close);
table.addEventListener("scroll", () => list.isConnected && place(), { capture: true });
visualViewport.addEventListener("resize", () => list.isConnected && place());
