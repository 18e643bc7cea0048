// Editors open in one dialog, and close when they have been saved.

import { report } from "../commands.js";
import { table } from "../connection.js";

const dialog = document.getElementById("dialog");
let opener;
let made; // the last thing that the open dialog has saved

table.addEventListener("htmx:after:settle", ({ target }) => {
  if (target !== dialog) return;
  import("../../pickers/main.js");
  const odds = dialog.querySelector(".forecast");
  if (odds) import("../../pickers/editor-odds.js").then(({ follow }) => follow(odds));
  if (!dialog.open) {
    opener = document.activeElement;
    dialog.showModal();
  }
  const error = dialog.querySelector(".error:not(:empty)");
  const faulty = error?.closest(".field, label") ?? dialog.querySelector(".editor");
  const first = faulty?.querySelector("input:not([type=hidden], [type=radio], [hidden]), :checked, textarea");
  const notice = dialog.querySelector("[data-made]");
  if (notice) {
    made = JSON.parse(notice.dataset.made);
    first?.setAttribute("aria-describedby", notice.id); // A screen reader may miss a status that comes with its form.
    dialog.scrollTop = 0;
  }
  first?.focus();
  error?.scrollIntoView({ block: "center" });
});

async function openCreation(creation) {
  (await import("../../pickers/creations.js")).open(creation);
}

// The browser cannot point at a fault in a field that is folded or hidden, and so would say nothing.
dialog.addEventListener(
  "invalid",
  ({ target }) => {
    target.closest("details")?.setAttribute("open", "");
    target.closest("[data-when]")?.removeAttribute("hidden");
  },
  { capture: true },
);

// A whole page (to sign in, or about a fault) does not belong in a dialog.
table.addEventListener("htmx:before:swap", (event) => {
  const { ctx } = event.detail;
  if (!ctx.response || !/^\s*<!doctype/i.test(ctx.text)) return;
  event.preventDefault();
  const words = ctx.response.raw.redirected ? "You are signed out." : "That is no longer there.";
  const failed = ctx.response.status >= 500;
  report(failed ? "Something went wrong. Please try again." : words, ctx.sourceElement.closest("form"));
});

table.addEventListener("htmx:error", ({ target }) => {
  report("The server did not answer. Please try again.", target.closest("form"));
});

dialog.addEventListener("saved", ({ detail }) => {
  made = detail.made;
  dialog.close();
});
table.addEventListener("refused", ({ target, detail }) => report(detail.refusal, target.closest("form")));
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  dialog.replaceChildren();
  // In a long panel, whoever uses the keyboard would otherwise start again from its top.
  if (opener?.matches("#panel [hx-get^='do/']")) opener.focus({ preventScroll: true });
  if (made) openCreation(made);
  made = undefined;
});

// A player needs these only in an editor, so joining does not wait for them.
if (table.matches(".gm")) {
  import("../../pickers/main.js");
  import("../../pickers/scene-drops.js");
  import("../../pickers/creations.js");
}

// The chat and the dock take pictures too.
for (const type of ["focusin", "dragenter"]) {
  table.addEventListener(type, ({ target }) => target.matches?.("textarea") && import("../../pickers/text-pictures.js"));
}
