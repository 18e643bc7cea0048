// The scene that the page shows, and who would hear what is said in it.

import { table } from "./connection.js";

export const sceneOn = () => document.querySelector("#heading [data-scene]")?.dataset.scene ?? "";

/**
 * Whom words are typed for: the scene's audience, unless the form has picked a voice with one of
 * its own. The server asks first if they would now reach anyone else.
 */
export function audienceOf(form) {
  const source = form.querySelector("[data-audience]:checked") ?? table.querySelector("#voices [name=about]");
  return source.dataset.audience;
}
