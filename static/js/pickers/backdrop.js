// The form for a scene's picture previews each choice, and takes the focal point by press or drag.

import { pictureIn } from "./picture-field.js";

const previewOf = (element) => element.closest("form")?.querySelector(".focal-preview");

function showPoint(preview) {
  const { x, y } = preview.closest("form").elements;
  preview.style.setProperty("--across", `${x.value}%`);
  preview.style.setProperty("--down", `${y.value}%`);
}

function setPoint(form, point) {
  for (const [name, share] of Object.entries(point)) form.elements[name].value = Math.round(100 * share);
  form.elements.x.dispatchEvent(new Event("input", { bubbles: true }));
}

function showDrawing(preview) {
  const { src } = preview.closest("form").querySelector(".drawings :checked + img");
  preview.replaceChildren(Object.assign(new Image(), { src, alt: "" }));
}

function follow(event) {
  const preview = event.target.closest(".focal-preview");
  if (!preview || event.buttons !== 1) return;
  event.preventDefault();
  preview.setPointerCapture(event.pointerId);
  const { left, top, width, height } = preview.getBoundingClientRect();
  setPoint(preview.closest("form"), { x: (event.clientX - left) / width, y: (event.clientY - top) / height });
}

document.addEventListener("pointerdown", follow);
document.addEventListener("pointermove", follow);

const showPoints = (root) => root.querySelectorAll(".focal-preview").forEach(showPoint);
for (const type of ["input", "change"]) document.addEventListener(type, () => showPoints(document));
document.addEventListener("htmx:after:settle", ({ target }) => target.matches("dialog") && showPoints(target));
showPoints(document);

document.addEventListener("change", async ({ target }) => {
  const preview = previewOf(target);
  if (!preview || !target.name.startsWith("image")) return;
  if (target.type !== "checkbox") setPoint(target.form, { x: 0.5, y: 0.5 });
  const picture = await pictureIn(target.form.elements.image);
  if (picture) preview.replaceChildren(picture);
  else showDrawing(preview);
});

// An upload would cover the drawing, so choosing one gives the upload up.
document.addEventListener("click", ({ target }) => {
  if (!target.matches(".drawings input")) return;
  const { image, "image-chosen": chosen, "image-clear": removal } = target.form.elements;
  image.value = chosen.value = "";
  if (removal) removal.checked = true;
  showDrawing(previewOf(target));
});
