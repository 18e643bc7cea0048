// The content policy forbids inline styles, so a template gives a position as `data-x` and
// `data-y`, in percent. This hands them to the style sheets, as `--x` and `--y`.

function place(root) {
  for (const { dataset, style } of root.querySelectorAll("[data-x]")) {
    if (style.getPropertyValue("--x") !== dataset.x) style.setProperty("--x", dataset.x);
    if (style.getPropertyValue("--y") !== dataset.y) style.setProperty("--y", dataset.y);
  }
}

document.body.addEventListener("htmx:after:settle", ({ target }) => target.id === "log" || place(target));
place(document);
