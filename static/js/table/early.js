// The page shows before its modules have loaded. A press in that moment is kept, and made once the
// module that answers it is there: one of main.js for a line or a move, and of later/ for any other.
{
  const PLAY = ":is(.stage, [data-command], #question) button:not([hx-get], [hx-post])";
  const TYPING = "textarea, select, input:not([type=radio], [type=checkbox])";
  const pressed = new Set();
  const loading = new AbortController();
  const options = { capture: true, signal: loading.signal };
  let canPlay = false;
  let shortcut; // the last key, if it may have been one

  const mustWait = (control) => !canPlay || !control.matches(PLAY);

  const keep = (event, control) => {
    if (!control || !mustWait(control)) return;
    event.preventDefault();
    // htmx is already listening, and would ask before the modules can say whose view this is.
    event.stopPropagation();
    pressed.add(control);
  };
  const sendButton = ({ key, shiftKey, isComposing, target }) =>
    key === "Enter" && !shiftKey && !isComposing && target.closest(".compose")?.querySelector("button");

  const onClick = (event) => {
    shortcut = undefined;
    const entry = event.target.closest(".entry");
    if (entry) pressed.add(entry); // Its links work at once, and its tools show later.
    keep(event, event.target.closest("button, #menu [type=checkbox]"));
  };
  const onKey = (event) => {
    shortcut = event.key?.length === 1 && !event.target.matches(TYPING) ? event : undefined;
    keep(event, sendButton(event));
  };

  addEventListener("click", onClick, options);
  addEventListener("keydown", onKey, options);
  addEventListener("DOMContentLoaded", () => {
    canPlay = true;
    for (const control of [...pressed].filter((each) => !mustWait(each))) {
      pressed.delete(control);
      control.click();
    }
  });
  addEventListener("completed", () => {
    loading.abort();
    for (const control of pressed) control.click();
    if (shortcut) document.body.dispatchEvent(shortcut);
  });
}

// The socket opens meanwhile, which saves two round trips. What it hears is kept for socket.js.
{
  const address = new URL(document.currentScript.dataset.socket, location.href).href.replace(/^http/, "ws");
  const takes = window.DecompressionStream ? "?gzip" : "";
  const first = { socket: new WebSocket(address + takes), startedAt: Date.now(), events: [], holding: new AbortController() };
  const keep = (event) => {
    first.events.push(event);
    if (event.type === "message") first.pageTook ??= Date.now() - first.startedAt;
  };
  for (const type of ["open", "message", "close"]) first.socket.addEventListener(type, keep, { signal: first.holding.signal });
  window.firstSocket = first;
}
