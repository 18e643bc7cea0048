// The GM drops or pastes a picture on the scene, or on a scene's preparation, to make it the backdrop.

import { holdsFiles, putFile } from "./file-drops.js";
import { takesPictures } from "./text-pictures.js";
import { table } from "../table/connection.js";
import { sceneOn } from "../table/scene.js";

const area = table.querySelector(".scene");
const dialog = document.getElementById("dialog");

/** The id of the scene that is in view, if there is one. */
function sceneInView() {
  if (dialog.open) return "";
  const panel = document.getElementById("panel").firstElementChild;
  return panel ? panel.querySelector("[data-backdrop-for]")?.dataset.backdropFor : sceneOn();
}

/** The ordinary form carries the file, and so shows the fault of a bad one. */
async function formWith(file) {
  await htmx.ajax("GET", `do/set-scene-picture/?about=${sceneInView()}`, { source: table, target: dialog });
  const field = dialog.querySelector("[type=file]");
  if (field) putFile(field, file);
  return field?.form;
}

area.addEventListener("dragover", (event) => {
  if (!holdsFiles(event.dataTransfer) || !sceneInView()) return;
  event.preventDefault();
  area.classList.add("taking-picture");
});

for (const type of ["dragleave", "drop"]) area.addEventListener(type, () => area.classList.remove("taking-picture"));

area.addEventListener("drop", async (event) => {
  const [file] = event.dataTransfer.files;
  if (!file || !sceneInView() || takesPictures(event.target)) return;
  event.preventDefault();
  (await formWith(file))?.requestSubmit();
});

// Nobody can see what a clipboard holds, so the GM gets a look before the players do.
document.addEventListener("paste", async (event) => {
  const [file] = event.clipboardData.files;
  const isTyping = event.target.matches?.("textarea, input:not([type=radio], [type=checkbox])");
  if (!file || isTyping || !sceneInView()) return;
  event.preventDefault();
  (await formWith(file))?.querySelector(".primary").focus({ preventScroll: true });
});
