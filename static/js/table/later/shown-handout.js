// A handout opens over the scene as the GM shows it. Nothing else on the page is touched, so the
// focus, a phone's keyboard, drafts and any open dialog all stay as they were.

import { table } from "../connection.js";
import { make } from "../log-lines.js";
import { afterEntriesSinceLive } from "../recent-entries.js";
import { showTab } from "../tabs.js";

const closer = make("button", "pill", "Close");
const page = make("div", "shown-page");
const sheet = make("section", "shown-handout", closer, page);
let notice; // the entry that showed it
let loads = 0;

const isTyping = () => document.activeElement.matches("textarea, input:not([type=radio], [type=checkbox])");

function close() {
  notice = undefined;
  loads += 1;
  page.replaceChildren();
  sheet.remove();
}

async function load() {
  const turn = (loads += 1);
  const query = new URLSearchParams(location.search);
  query.set("about", notice.dataset.handout);
  const response = await fetch(`panel/handouts/?${query}`, { redirect: "error" });
  const { content } = Object.assign(document.createElement("template"), { innerHTML: await response.text() });
  if (turn !== loads) return;
  const handout = content.querySelector(".handout.received");
  if (!handout) return close();
  handout.removeAttribute("id"); // The panel may have it open too.
  page.replaceChildren(handout);
  if (sheet.isConnected) return;
  table.querySelector(".scene").before(sheet);
  if (!isTyping()) showTab("scene");
}

afterEntriesSinceLive(({ added, isRevised }) => {
  const fresh = added.findLast(({ dataset }) => dataset.handout);
  notice = fresh ?? notice;
  if (fresh || (notice && isRevised(notice.id))) load().catch(close);
});

sheet.setAttribute("aria-label", "A handout from the GM");
page.tabIndex = 0; // It scrolls.
closer.addEventListener("click", close);
addEventListener("keydown", ({ key }) => key === "Escape" && !table.querySelector("dialog[open]") && close());
// It must not cover a panel that is asked for, or the control that has the focus.
table.addEventListener("click", ({ target }) => target.closest('[hx-target="#panel"], a[data-name][href]') && close());
table.querySelector(".scene").addEventListener("keyup", ({ key }) => key === "Tab" && close());
