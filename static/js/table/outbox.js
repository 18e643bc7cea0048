// Messages wait here in plain sight, through outages and reloads, and are sent one at a time.

import { draftKeys, forgetDraft, keepDraft, readDraft } from "../drafts.js";
import { answerTo } from "./commands.js";
import { newId } from "./connection.js";

const list = document.getElementById("outbox");
const composer = list.closest("form");
const WAITING = `${composer.dataset.draft}:waiting:`;
let queue = Promise.resolve();

function enqueue({ id, at, sent }) {
  const item = Object.assign(document.createElement("li"), { textContent: sent.values.text, dir: "auto" });
  list.append(item);
  queue = queue.then(async () => {
    const answer = await answerTo(sent, id, at);
    const [type, detail] = answer.refusal ? ["returned", { sent, answer }] : ["sent", sent];
    composer.dispatchEvent(new CustomEvent(type, { bubbles: true, detail }));
    forgetDraft(WAITING + id);
    item.remove();
  });
}

/** The composer hears `sent` when it has arrived, and `returned` if it was not taken. */
export function post(sent) {
  const message = { id: newId(), at: Date.now(), sent };
  enqueue(message);
  keepDraft(WAITING + message.id, message);
}

// Each keeps its id, so one that did arrive before the reload is not said twice.
draftKeys(WAITING).map(readDraft).sort((one, other) => one.at - other.at).forEach(enqueue);
