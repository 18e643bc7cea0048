// Several live scenes. The server sends the log of whichever this seat turns to, in a frame of its own.

import { announce } from "../table/later/announcer.js";
import { afterPush, table } from "../table/connection.js";
import { sceneOn } from "../table/scene.js";
import { log, state } from "../table/log-window.js";

const tabs = document.getElementById("scenes");
let shown = sceneOn();

/** Where two scenes' lines are mixed, as after a rejoin, each run of them is headed by its scene. */
function headRuns() {
  const lines = [...log.querySelectorAll(":scope > [data-where]:not([hidden])")];
  const isMixed = lines.some(({ dataset }) => dataset.where !== lines[0].dataset.where);
  lines.forEach((line, index) => {
    line.classList.toggle("heads-run", isMixed && line.dataset.where !== lines[index - 1]?.dataset.where);
  });
}

afterPush(() => {
  const left = shown;
  shown = sceneOn();
  if (shown === left || !tabs.querySelector(`[data-other-scene="${left}"]`)) return;
  state.following = true; // The reader's place was in the other scene's log.
  const tab = tabs.querySelector("[aria-current]");
  tab.scrollIntoView({ block: "nearest", inline: "nearest" });
  announce(`Now in ${tab.querySelector("bdi").textContent}.`);
});

afterPush(headRuns);
table.addEventListener("click", headRuns); // A fold may have opened.
new MutationObserver(headRuns).observe(log, { childList: true });
