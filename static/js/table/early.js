// The page shows before its modules have loaded. A press in that moment is kept, and made then.
{
  const pressed = new Set();
  const loading = new AbortController();
  const options = { capture: true, signal: loading.signal };

  const keep = (event, button) => {
    if (!button) return;
    event.preventDefault();
    // htmx is already listening, and would ask before the modules can say whose view this is.
    event.stopPropagation();
    pressed.add(button);
  };
  const sendButton = ({ key, shiftKey, isComposing, target }) =>
    key === "Enter" && !shiftKey && !isComposing && target.closest(".compose")?.querySelector("button");

  addEventListener("click", (event) => keep(event, event.target.closest("button")), options);
  addEventListener("keydown", (event) => keep(event, sendButton(event)), options);
  addEventListener("DOMContentLoaded", () => {
    loading.abort();
    for (const button of pressed) button.click();
  });
}

// The socket opens meanwhile, which saves two round trips. What it hears is kept for socket.js.
{
  const address = new URL(document.currentScript.dataset.socket, location.href).href.replace(/^http/, "ws");
  const first = { socket: new WebSocket(address), startedAt: Date.now(), events: [], holding: new AbortController() };
  const keep = (event) => {
    first.events.push(event);
    if (event.type === "message") first.pageTook ??= Date.now() - first.startedAt;
  };
  for (const type of ["open", "message", "close"]) first.socket.addEventListener(type, keep, { signal: first.holding.signal });
  window.firstSocket = first;
}
