// A picture that is pasted or dropped into a text is uploaded at once, so that a draft keeps it.

import { openChooser, storedPicture } from "./picture-field.js";

const SHOWN = /\]\(picture:([0-9a-z]{1,32})\)/g;
const NO_ANSWER = "The picture did not upload. Please try again.";
const BOXES = "[data-upload-picture] textarea:not([data-plain])";

const uploading = new WeakMap(); // a box → how many of its pictures are on their way

const toolsOf = (box) => box.closest(".field")?.querySelector(".picture-tools");

export const takesPictures = (target) => Boolean(target.matches?.(BOXES));

function preview(box) {
  const previews = toolsOf(box)?.querySelector(".previews");
  const keys = [...new Set([...box.value.matchAll(SHOWN)].map(([, key]) => key))];
  if (!previews || (previews.shown ?? "") === keys.join()) return;
  previews.shown = keys.join();
  previews.replaceChildren(...keys.map((key) => storedPicture(key, box)));
}

/** Its description is not the file's name or the chooser's, either of which may be a secret. */
function insert(box, key) {
  const at = box.selectionEnd;
  const before = /[^\n]$/.test(box.value.slice(0, at)) ? "\n" : "";
  box.setRangeText(`${before}![A picture](picture:${key})\n`, at, at, "end");
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function say(box, words, { isFault = false } = {}) {
  const status = box.closest(".editor") && toolsOf(box)?.querySelector("[role=status]");
  if (status) Object.assign(status, { textContent: words, className: isFault ? "error" : "muted" });
  else if (isFault) box.dispatchEvent(new CustomEvent("refused", { bubbles: true, detail: { refusal: words } }));
}

/** The form cannot be sent while a picture is on its way into it. */
function count(box, more) {
  uploading.set(box, (uploading.get(box) ?? 0) + more);
  box.setCustomValidity(uploading.get(box) ? "Wait a moment: a picture is still uploading." : "");
  say(box, uploading.get(box) ? "Uploading…" : "");
}

async function upload(box, file) {
  const body = new FormData();
  body.append("csrfmiddlewaretoken", document.querySelector("[name=csrfmiddlewaretoken]").value);
  body.append("image", file);
  const address = box.closest("[data-upload-picture]").dataset.uploadPicture;
  const response = await fetch(address, { method: "POST", body, redirect: "error" });
  return response.status === 413 ? { refusal: "That file is too large." } : response.json();
}

async function add(box, files) {
  const faults = [];
  count(box, 1);
  for (const file of files) {
    if (!box.isConnected) return;
    const { key, refusal } = await upload(box, file).catch(() => ({ refusal: NO_ANSWER }));
    if (key) insert(box, key);
    else faults.push(`${file.name}: ${refusal}`);
  }
  count(box, -1);
  if (faults.length) say(box, faults.join(" "), { isFault: true });
}

function take(event, transfer) {
  if (!takesPictures(event.target) || !transfer.files.length) return;
  event.preventDefault();
  add(event.target, [...transfer.files]);
}

document.addEventListener("dragover", (event) => {
  if (takesPictures(event.target) && event.dataTransfer.types.includes("Files")) event.preventDefault();
});
document.addEventListener("drop", (event) => take(event, event.dataTransfer));
document.addEventListener("paste", (event) => {
  // Word processors put a picture of the copied words beside the words themselves.
  if (!event.clipboardData.getData("text/plain")) take(event, event.clipboardData);
});

document.addEventListener("click", ({ target }) => {
  const box = target.matches(".picture-tools button") && target.closest(".field").querySelector("textarea");
  if (!box) return;
  if ("reuse" in target.dataset) {
    openChooser(target, (key) => {
      insert(box, key);
      box.focus();
    });
  } else {
    const field = Object.assign(document.createElement("input"), { type: "file", accept: "image/*", multiple: true });
    field.addEventListener("change", () => add(box, [...field.files]));
    field.click();
  }
});

const previewAll = () => document.querySelectorAll(".editor textarea").forEach((box) => takesPictures(box) && preview(box));
for (const type of ["input", "change"]) document.addEventListener(type, previewAll);
document.addEventListener("htmx:after:settle", ({ target }) => target.id !== "log" && target.querySelector("textarea") && previewAll());
document.addEventListener("reset", () => setTimeout(previewAll));
previewAll();
