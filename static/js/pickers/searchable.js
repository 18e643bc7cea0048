// A long list of choices narrows as one types. What is ticked is always among those shown.

function matches(label, text) {
  const wanted = text.toLowerCase().split(/\s+/);
  return wanted.every((word) => label.textContent.toLowerCase().includes(word));
}

function narrow(picker, text) {
  const labels = [...picker.querySelectorAll(".chips label")];
  for (const label of labels) label.hidden = !matches(label, text);
  const found = labels.filter(({ hidden }) => !hidden);
  const ticked = picker.querySelector("[hidden] > :checked");
  if (ticked && found.length) found[0].querySelector("input").click();
  else if (ticked) ticked.parentElement.hidden = false;
  picker.querySelector("[role=status]").textContent = text ? `${found.length || "None"} found` : "";
}

document.addEventListener("input", ({ target }) => {
  if (target.matches(".searchable [type=search]")) narrow(target.closest(".searchable"), target.value);
  if (!target.matches(".long-list > [type=search]")) return;
  for (const label of target.parentElement.querySelectorAll(".chips label")) {
    label.hidden = !matches(label, target.value) && !label.control.checked;
  }
});

// Enter goes to the ticked choice, rather than send the form.
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches(":is(.searchable, .long-list) [type=search]")) return;
  event.preventDefault();
  event.target.closest(".searchable, .long-list").querySelector(":checked")?.focus();
});
