// The pictures that can be used again. The server lists only those that this seat knows.

const TYPING_PAUSE = 200; // milliseconds

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

async function load(chooser, page = 1) {
  const [search, grid] = chooser.children;
  const query = new URLSearchParams({ q: search.value, page });
  const address = chooser.closest("[data-choose-picture]").dataset.choosePicture;
  const response = await fetch(`${address}?${query}`, { redirect: "error" }).catch(() => null);
  const html = response?.ok && (await response.text());
  if (search.value !== query.get("q")) return;
  if (!html) return grid.replaceChildren(make("p", { className: "error", textContent: "The pictures did not load. Close this, and open it again." }));
  if (page === 1) grid.replaceChildren();
  const known = grid.childElementCount;
  grid.insertAdjacentHTML("beforeend", html);
  if (page > 1) grid.children[known]?.focus();
}

/** Opens the chooser under its button, or closes it. `onChoice` is given a picture's key. */
export function toggleChooser(button, onChoice) {
  const field = button.closest(".field");
  const open = field.querySelector(".picture-chooser");
  button.setAttribute("aria-expanded", !open);
  if (open) return open.remove();

  const search = make("input", { type: "search", placeholder: "Find by name", autocomplete: "off", ariaLabel: "Find by name" });
  const chooser = make("div", { className: "picture-chooser" });
  chooser.append(search, make("div", { className: "thumbnails" }));
  button.parentElement.after(chooser);

  let pause;
  search.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(() => chooser.isConnected && load(chooser), TYPING_PAUSE);
  });
  search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  chooser.addEventListener("click", ({ target }) => {
    const pressed = target.closest("button");
    if (pressed?.dataset.page) {
      pressed.remove();
      load(chooser, Number(pressed.dataset.page));
    } else if (pressed) {
      toggleChooser(button);
      button.focus();
      onChoice(pressed.dataset.key);
    }
  });
  load(chooser).then(() => chooser.scrollIntoView({ block: "nearest" }));
}
