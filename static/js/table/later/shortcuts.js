// Single keys, outside text fields. The list that people read declares them: see table/keys.html.

import { table } from "../connection.js";
import { reveal } from "../tabs.js";

const SETTING = "parley-shortcuts";
const TYPING = "textarea, select, input:not([type=radio], [type=checkbox])";
const list = document.getElementById("keys");
const toggle = list.querySelector("input");

function reach({ focuses, presses }) {
  const control = table.querySelector(focuses ?? presses);
  if (!control) return;
  if (focuses || !control.closest("#menu")) reveal(control);
  if (focuses && !control.getClientRects().length) table.querySelector("[data-close-panel]")?.click();
  if (control.getClientRects().length) control.focus();
  if (presses) control.click();
}

addEventListener("keydown", (event) => {
  if (!toggle.checked || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target.matches(TYPING) || document.querySelector("dialog[open]")) return;
  // A keyboard with no Latin letters goes by the key's place.
  const key = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
  const row = [...list.querySelectorAll("[data-key]")].find(({ dataset }) => dataset.key === key.toLowerCase());
  if (!row) return;
  event.preventDefault();
  reach(row.dataset);
});

table.addEventListener("click", ({ target }) => {
  if (target.closest("[data-show-keys]")) list.showModal();
  const skip = target.closest(".skip [data-focuses]");
  if (skip) reach(skip.dataset);
});

toggle.checked = localStorage.getItem(SETTING) !== "off";
toggle.addEventListener("change", () => localStorage.setItem(SETTING, toggle.checked ? "on" : "off"));
