// The server does not know its readers' time zones.

const CLOCK = { hour: "2-digit", minute: "2-digit" };
const today = new Intl.DateTimeFormat(undefined, CLOCK);
const earlier = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function fill(root) {
  for (const time of root.querySelectorAll("time[data-at]:empty")) {
    const date = new Date(time.dataset.at * 1000);
    const isToday = date.toDateString() === new Date().toDateString();
    time.dateTime = date.toISOString();
    time.textContent = (isToday ? today : earlier).format(date);
  }
}

// A morph empties a time again.
new MutationObserver((changes) => {
  const changed = changes.flatMap(({ target, addedNodes }) => (target.matches("time") ? target.parentElement : [...addedNodes]));
  for (const node of changed) if (node instanceof Element) fill(node.matches("time") ? (node.parentElement ?? node) : node);
}).observe(document.body, { childList: true, subtree: true });
fill(document);
