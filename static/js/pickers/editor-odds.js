// The odds in an editor follow its choices, as those in the dock do.

import { submissionOf } from "../table/commands.js";
import { refreshForecast } from "../table/dock.js";

const PAUSE_IN_TYPING = 200; // ms
const NOT_A_CHOICE = /^(x_|csrf)/;

export function follow(slot) {
  const form = slot.closest("form");
  let timer;

  function refresh() {
    const choices = Object.entries(submissionOf(form).values).filter(([name]) => !NOT_A_CHOICE.test(name));
    refreshForecast(form, { command: slot.dataset.of, about: slot.dataset.about, values: Object.fromEntries(choices) });
  }

  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE_IN_TYPING);
  });
  refresh();
}
