// Fields that matter only while another field has some value.

function showRelevantFields(root) {
  for (const field of root.querySelectorAll("[data-when]")) {
    const [name, ...values] = field.dataset.when.split(/[=|]/);
    const form = field.closest("form");
    const folded = form.querySelector(`[data-when][hidden] [name="${name}"]`);
    const chosen = folded ? [] : new FormData(form).getAll(name);
    field.toggleAttribute("hidden", !values.some((value) => chosen.includes(value)));
  }
}

document.addEventListener("change", () => showRelevantFields(document));
document.addEventListener("htmx:after:settle", ({ target }) => target.id === "log" || showRelevantFields(target));
showRelevantFields(document);
