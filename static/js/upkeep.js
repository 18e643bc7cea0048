// The admin's pages for backups: local times, waiting out a restore, and a download that leaves its page open.

const ASK_EVERY_MS = 500;

for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString(undefined, { dateStyle: "long", timeStyle: "long" });
}

async function waitFor(address) {
  const answer = await fetch(address, { method: "HEAD" }).catch(() => null);
  if (answer?.status === 200) location.replace(address);
  else setTimeout(waitFor, ASK_EVERY_MS, address);
}

const waiting = document.querySelector("[data-wait-for]");
if (waiting) waitFor(waiting.dataset.waitFor);

document.querySelector("[data-download]")?.addEventListener("submit", (event) => {
  event.stopPropagation(); // site.js would show it as still sending.
  // The password must not stay behind for whoever sits down next.
  setTimeout(() => {
    event.target.reset();
    for (const error of event.target.querySelectorAll(".error")) error.remove();
    event.target.elements.password.removeAttribute("aria-invalid");
  });
});
