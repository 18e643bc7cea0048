// Sending a form as a command: pending at once, acted on once, and refused in words.

import { ask, table } from "./connection.js";
import { meantFor } from "./move-drafts.js";

const toast = document.getElementById("toast");
const question = document.getElementById("question");
let toastTimer;
let lastQuestion = Promise.resolve();

export function submissionOf(form, submitter) {
  const { about = form.dataset.about, ...values } = Object.fromEntries(new FormData(form));
  for (const box of form.querySelectorAll("[type=checkbox][name]")) {
    const isFlag = "flag" in box.dataset;
    values[box.name] = isFlag ? box.checked : new FormData(form).getAll(box.name);
  }
  // Words that were typed for a choice which has since been dropped must not be sent.
  for (const { name } of form.querySelectorAll("[data-when][hidden] input:not([type])")) {
    if (!form.querySelector(`[data-when]:not([hidden]) [name="${name}"]`)) delete values[name];
  }
  if (submitter?.name) values[submitter.name] = submitter.value;
  return { command: form.dataset.command, about, values };
}

/** The server's last answer to a command, once its sender has answered any questions. */
export async function answerTo(sent, id, at) {
  const answer = await ask({ sent }, id, at);
  if (!answer.question || !(await confirmed(answer.refusal))) return answer;
  // Agreeing to one audience agrees to no other, should it change again meanwhile.
  const agreed = answer.audience ? { meant_for: [answer.audience] } : { confirmed: true };
  return answerTo({ ...sent, ...agreed }, id);
}

/** Sends a form's command. Resolves with whether it happened. */
export async function send(sent, form) {
  form?.setAttribute("aria-busy", "true");
  report("", form);
  const answer = await answerTo(sent);
  form?.removeAttribute("aria-busy");
  if (answer.refusal && !answer.question) report(answer.refusal, form, answer.field);
  return !answer.refusal;
}

/** Beside its cause if that is still on the screen, and otherwise at the top. */
export function report(refusal, form, field) {
  const beside = form?.isConnected && form.querySelector("[data-error]");
  if (beside) {
    beside.textContent = refusal;
    const control = field && form.elements[field];
    control?.closest?.("details")?.setAttribute("open", "");
    control?.focus?.();
    if (refusal) beside.scrollIntoView({ block: "nearest" });
  } else if (refusal) {
    toast.textContent = refusal;
    toast.classList.toggle("below-tabs", Boolean(table.querySelector(".scene-tabs")));
    toast.hidden = false;
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => (toast.hidden = true), 8000);
  }
}

/** Questions take turns, so that one press never answers two. */
function confirmed(text) {
  lastQuestion = lastQuestion.then(() => {
    question.querySelector("p").textContent = text;
    question.returnValue = "";
    question.showModal();
    return new Promise((resolve) => {
      question.addEventListener("close", () => resolve(question.returnValue === "yes"), { once: true });
    });
  });
  return lastQuestion;
}

table.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.command) return;
  event.preventDefault();
  if (form.hasAttribute("aria-busy")) return;
  const sent = { ...submissionOf(form, event.submitter), meant_for: meantFor(form) };
  if (await send(sent, form)) {
    // The push that came with the answer may have removed the form.
    (form.isConnected ? form : table).dispatchEvent(new CustomEvent("sent", { bubbles: true, detail: sent }));
  }
});

toast.addEventListener("click", () => (toast.hidden = true));
