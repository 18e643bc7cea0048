// What the import form and its preview send: see uploads.py. A preview of thousands of notes has
// as many lists to choose from, so each is filled in only when its section is opened.

let upload; // as it was when the preview was first made, whatever happens on disk after that

export async function bodyOf(form, submitter) {
  const body = new FormData(form);
  if (form.matches("[data-upload]")) upload = await packed(form);
  else if (form.matches(".preview")) body.set("answers", asFile(answers(form)));
  else return body;
  if (submitter?.name) body.set(submitter.name, submitter.value);
  for (const [name, value] of Object.entries(upload)) body.set(name, value);
  return body;
}

async function packed(form) {
  const endings = form.dataset.upload.split(" ");
  const isRead = (path) => endings.some((ending) => path.toLowerCase().endsWith(ending));
  const [listing, contents] = [[], []];
  for (const file of [...form.querySelectorAll("[type=file]")].flatMap((it) => [...it.files])) {
    const path = file.webkitRelativePath || file.name;
    const isSettings = path.endsWith(".json") && isRead(path);
    if (path.includes("/.") && !isSettings) continue;
    contents.push(!file.webkitRelativePath || isRead(path) ? file : new Blob());
    listing.push([path, contents.at(-1).size]);
  }
  const whole = new Blob(contents);
  const most = form.dataset.mostMegabytes;
  if (whole.size > most * 2 ** 20) {
    throw new RangeError(
      `This site takes up to ${most} MB at a time. Whoever runs it can use “parley import”.`,
    );
  }
  const file = new Blob([await whole.arrayBuffer()]);
  return { file, listing: asFile(listing), rows: form.elements.rows.value };
}

function answers(form) {
  const all = (selector) => [...form.querySelectorAll(selector)];
  const tokens = (selector) => all(selector).map((box) => box.dataset.token);
  return {
    choices: Object.fromEntries(all("[data-chosen]").map((list) => [list.id, list.value])),
    agreed: tokens("[data-token]:checked"),
    shown: tokens("[data-token]"),
  };
}

function asFile(value) {
  return new Blob([JSON.stringify(value)]);
}

function fill(list, value = list.value) {
  const options = list.form.querySelector(`#options-${list.dataset.options}`).content;
  const mixed = value ? [] : [list.options[0]];
  list.replaceChildren(...mixed, options.cloneNode(true));
  list.value = value;
}

function fillSection({ target }) {
  if (!target.matches(".preview details[open]")) return;
  for (const list of target.querySelectorAll("select")) {
    if (list.length === 1 && list.closest("details") === target) fill(list);
  }
}

function noteChange({ target }) {
  const form = target.closest(".preview");
  if (!form || target.name) return;
  form.querySelector(".stale").hidden = false;
  if (target.matches("[data-agree-all]")) {
    for (const box of form.querySelectorAll("[data-token]")) box.checked = target.checked;
  }
  if (!target.matches("select")) return;
  target.toggleAttribute("data-chosen", Boolean(target.value));
  if (!target.closest(".for-all") || !target.value) return;
  const alike = `li [data-options="${target.dataset.options}"]`;
  for (const list of target.closest("details").querySelectorAll(alike)) {
    list.removeAttribute("data-chosen");
    if (list.length > 1) fill(list, target.value);
    else list.replaceChildren(target.selectedOptions[0].cloneNode(true));
  }
}

// Makes a new preview ready, with the sections open that were open in the last one.
export function carryOver(last, next) {
  for (const section of next.querySelectorAll(".preview details[id]")) {
    section.open = last.querySelector(`[id="${section.id}"]`)?.open ?? section.open;
  }
  for (const target of next.querySelectorAll("details")) fillSection({ target });
}

document.addEventListener("toggle", fillSection, { capture: true });
document.addEventListener("change", noteChange);
