// A push has only the lines of a region that changed: see tables/live/pages/patches.py.
// This makes each region whole again, and has htmx morph it in.

const REGION = /(<hx-partial id="([\w-]+)" hx-swap="innerMorph">)(.*?)(?=<\/hx-partial>)/gs;
const REFERENCE = /^<=(\d+),(\d+)>$/;

const table = document.getElementById("table");
const linesBy = new WeakMap(); // a connection → each region's lines, as it last sent them

function whole(frame, known) {
  return frame.replace(REGION, (_, opening, name, patch) => {
    const lines = patch.split("\n").flatMap((line) => {
      const [, start, count] = REFERENCE.exec(line) ?? [];
      return start ? known.get(name).slice(+start, +start + +count) : line;
    });
    known.set(name, lines);
    return opening + lines.join("\n");
  });
}

async function show(connection, data) {
  if (!linesBy.has(connection)) linesBy.set(connection, new Map());
  const answer = data.startsWith("{") ? JSON.parse(data) : undefined;
  const frame = answer ? answer.content : data;
  table.dispatchEvent(new Event("pushing"));
  if (frame) {
    const text = whole(frame, linesBy.get(connection));
    await htmx.swap({ sourceElement: table, target: table, swap: "none", text });
  }
  table.dispatchEvent(new CustomEvent("pushed", { detail: { connection, answer } }));
}

table.addEventListener("htmx:ws:before:message:incoming", (event) => {
  const { connection, message, waitUntil } = event.detail;
  event.preventDefault();
  // It changes no region, so nothing that follows a push need run.
  if (message.data.startsWith('{"typing"')) table.dispatchEvent(new CustomEvent("typing", { detail: JSON.parse(message.data).typing }));
  else waitUntil(show(connection, message.data));
});
