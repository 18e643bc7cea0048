// A field for a picture takes a file or one that is used again, and shows what it would save.

export const FIELD = 'input[type=file][accept^="image/"]';

const partsOf = ({ form, name }) => ({ chosen: form.elements[`${name}-chosen`], removal: form.elements[`${name}-clear`] });

/** In the library, a character's present portrait has the key "kept". */
export function storedPicture(key, within) {
  const { picture, kept } = within.closest("[data-picture]").dataset;
  return Object.assign(new Image(), { src: picture.replace("KEY", key === "kept" ? kept : key), alt: "" });
}

/** On a canvas, since the content policy allows no `blob:` picture. The server names a bad file's fault. */
async function drawn(file) {
  const bitmap = await createImageBitmap(file, { resizeWidth: 800 }).catch(() => null);
  if (!bitmap) return null;
  const canvas = Object.assign(document.createElement("canvas"), { width: bitmap.width, height: bitmap.height });
  canvas.getContext("2d").drawImage(bitmap, 0, 0);
  return canvas;
}

/** An element that shows the field's picture, or null if it has none. */
export async function pictureIn(field) {
  const { chosen, removal } = partsOf(field);
  if (field.files.length) return drawn(field.files[0]);
  const key = chosen.value || (removal?.checked ? "" : field.dataset.now);
  return key ? storedPicture(key, field) : null;
}

async function preview(field) {
  if (field.form.querySelector(".focal-preview")) return; // backdrop.js shows it larger
  const picture = await pictureIn(field);
  field.closest(".field").querySelector(".previews").replaceChildren(...(picture ? [picture] : []));
}

export async function openChooser(button, onChoice) {
  (await import("./picture-chooser.js")).toggleChooser(button, onChoice);
}

// A file, a picture used again and a removal each take the place of the others.
document.addEventListener(
  "change",
  ({ target }) => {
    const field = target.closest(".field.image")?.querySelector(FIELD);
    if (!field || target.type === "search") return;
    const { chosen, removal } = partsOf(field);
    if (target !== field) field.value = "";
    if (target !== chosen) chosen.value = "";
    if (target !== removal && removal) removal.checked = false;
    preview(field);
  },
  { capture: true },
);

document.addEventListener("click", ({ target }) => {
  if (!target.matches(".field.image [data-reuse]")) return;
  const { chosen } = partsOf(target.closest(".field").querySelector(FIELD));
  openChooser(target, (key) => {
    chosen.value = key;
    chosen.dispatchEvent(new Event("change", { bubbles: true }));
  });
});

const previewAll = () => document.querySelectorAll(`.field.image ${FIELD}`).forEach(preview);
document.addEventListener("htmx:after:settle", ({ target }) => target.querySelector?.(FIELD) && previewAll());
document.addEventListener("reset", () => setTimeout(previewAll)); // It comes before the fields are reset.
previewAll();
