// A picture can be dropped or pasted into any form that has a field for one.

import { FIELD } from "./picture-field.js";
import { takesPictures } from "./text-pictures.js";

export const holdsFiles = (transfer) => transfer?.types.includes("Files");

export function putFile(field, file) {
  const transfer = new DataTransfer();
  transfer.items.add(file);
  field.files = transfer.files;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

function fieldFor(target) {
  if (takesPictures(target)) return null;
  const around = document.querySelector("dialog[open]") ?? target.closest?.("form") ?? document.querySelector("main > .editor");
  return around?.querySelector(FIELD);
}

function take(event, transfer) {
  const field = fieldFor(event.target);
  if (!field || !transfer.files.length) return;
  event.preventDefault();
  putFile(field, transfer.files[0]);
  field.scrollIntoView({ block: "nearest" });
}

document.addEventListener("dragover", (event) => {
  if (holdsFiles(event.dataTransfer) && fieldFor(event.target)) event.preventDefault();
});
document.addEventListener("drop", (event) => take(event, event.dataTransfer));
document.addEventListener("paste", (event) => {
  // Word processors put a picture of the copied words beside the words themselves.
  const isWords = event.target.matches?.("textarea, input:not([type=file])") && event.clipboardData.getData("text/plain");
  if (!isWords) take(event, event.clipboardData);
});
