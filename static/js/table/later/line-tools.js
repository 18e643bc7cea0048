// Picking an entry of the log, by click or with the arrow keys, shows what can be done with it.

const scroller = document.getElementById("log-scroll");
const log = document.getElementById("log");

function pick(entry) {
  if (!entry || entry.querySelector(".line-tools")) return;
  log.querySelector(".line-tools")?.remove();
  const tools = Object.assign(document.createElement("p"), { className: "tools line-tools" });
  for (const { dataset, textContent } of document.querySelectorAll("[data-line-tool]")) {
    if (!entry.matches(dataset.for)) continue;
    const button = Object.assign(document.createElement("button"), { className: "pill", textContent });
    button.setAttribute("hx-get", `do/${dataset.lineTool}/?about=${entry.id.slice(2)}`);
    tools.append(button);
  }
  entry.append(tools);
  htmx.process(entry);
}

log.addEventListener("click", ({ target }) => target.matches(".fold") || pick(target.closest(".entry")));

scroller.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches(".entry")) event.target.querySelector("summary")?.click();
  const sibling = { ArrowUp: "previousElementSibling", ArrowDown: "nextElementSibling" }[event.key];
  if (!sibling) return;
  const current = event.target.closest(".entry");
  let entry = current ? current[sibling] : log.lastElementChild;
  while (entry?.hidden) entry = entry[sibling];
  if (!entry) return;
  event.preventDefault();
  pick(entry);
  entry.tabIndex = -1;
  entry.focus();
});
